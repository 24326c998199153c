import type { Node, Statement } from "@babel/types";
import type { Branch } from "../../model/facts.ts";
import { branchesAround, branchesFor, branchesInto } from "./branches.ts";
import { propAt } from "./props.ts";
import { declarationOf, type Outcome, propertiesOf, type Script, textOf, writtenAs } from "./syntax.ts";
import { calleeChain, isCall, isFunction, isMember, keyName, type Member, unwrap, type Visit } from "./tree.ts";
import { isProps, type Variable } from "./variables.ts";

type When = readonly Branch[];

const DEEPEST_OUTCOME = 32;
const LONGEST_NAME = 60;
/** How React, Vue, Solid and Svelte keep the value of an expression or a function up to date. */
const DERIVES = /^(React\.)?(useMemo|useCallback)$|^(computed|createMemo|\$derived(\.by)?)$/;

/** The expressions that a node may evaluate to, through conditions, functions and the file's variables. */
export function outcomesOf(wrapped: Node | null | undefined, script: Script, depth = 0): readonly Outcome[] {
  if (!wrapped) return [];
  const node = unwrap(wrapped);
  const itself = [{ node, when: [], script }];
  if (depth > DEEPEST_OUTCOME) return itself;
  const follow = (next: Node | null | undefined): readonly Outcome[] => outcomesOf(next, script, depth + 1);
  const arm = (next: Node, test: Node, holds: boolean): readonly Outcome[] =>
    under(branchesFor(test, holds, script), follow(next));
  switch (node.type) {
    case "Identifier": {
      const declared = declarationOf(node, script);
      return declared ? valuesOf(declared.variable, itself, declared.script, depth) : itself;
    }
    case "ConditionalExpression":
      return distinct([...arm(node.consequent, node.test, true), ...arm(node.alternate, node.test, false)]);
    case "LogicalExpression": {
      if (node.operator === "&&") return arm(node.right, node.left, true);
      // In `looks[name] ?? looks.plain` the fallback is one of the variants, and does not hold beside the others.
      const chosen = arm(node.left, node.left, true);
      const fallbacks = arm(node.right, node.left, false);
      const [nodes, others] = [chosen, fallbacks].map((all) => new Set(all.map((each) => each.node)));
      // That variant holds for any key that the table lacks too, so no prop rules it out.
      const opened = (each: Outcome): Outcome =>
        others?.has(each.node) ? { ...each, when: each.when.map((branch) => ({ ...branch, prop: undefined })) } : each;
      return [...chosen.map(opened), ...fallbacks.filter((each) => !nodes?.has(each.node))];
    }
    case "BlockStatement":
      return distinct(returnedBy(node.body, script, depth).outcomes);
    case "SpreadElement":
      return follow(node.argument);
    default:
      if (isMember(node)) return valuesOfMember(node, itself, script, depth);
      if (isFunction(node)) return follow(node.body);
      return isCall(node) && DERIVES.test(calleeChain(node.callee).join(".")) ? follow(node.arguments[0]) : itself;
  }
}

/** The prop that an expression reads: `class` for `props.class`, and for `klass` after `{ class: klass } = props`. */
export function propReadBy(node: Node, script: Script): string | undefined {
  if (isMember(node)) return isProps(node.object) ? keyName(node.property, node.computed) : undefined;
  if (node.type !== "Identifier") return undefined;
  const { variable } = declarationOf(node, script) ?? {};
  // Vue's template has the props by their names, and Svelte 4 exports them.
  return variable?.prop?.name ?? (!variable || variable.isOpen || variable.isParameter ? node.name : undefined);
}

function under(when: When, outcomes: readonly Outcome[]): readonly Outcome[] {
  return when.length === 0
    ? outcomes
    : outcomes.map(({ node, when: own, script }) => ({ node, when: [...when, ...own], script }));
}

/** What a call of one of the script's own functions may give. Its conditions are on its parameters, and so are its own. */
export function resultsOf(callee: Node, script: Script, depth = 0): readonly Outcome[] {
  const name = writtenAs(callee, script).slice(0, LONGEST_NAME);
  return outcomesOf(callee, script, depth).map((each) => ({
    ...each,
    when: each.when.map(({ test, arm }) => ({ test: `${name}() ${test}`, arm, isRemote: true })),
  }));
}

/** `use` is the name where it is read, which stands for whatever is not known. */
function valuesOf(variable: Variable, use: readonly Outcome[], script: Script, depth: number): readonly Outcome[] {
  let known = script.outcomes.get(variable);
  if (!known) {
    // One that is worked out from itself is not known.
    script.outcomes.set(variable, []);
    known = assignedTo(variable, script, depth + 1);
    script.outcomes.set(variable, known);
  }
  const isUnknown = known.every(({ node }) => variable.isPart && node === variable.value);
  return isUnknown ? use : variable.isOpen || (variable.isParameter && !variable.value) ? [...known, ...use] : known;
}

/** A variable holds one of the values that it is given, and after it all that is added to it. */
function assignedTo({ value, writes, scope }: Variable, script: Script, depth: number): readonly Outcome[] {
  const given = value ? [value] : [];
  const added: Outcome[] = [];
  const add = (write: Visit, nodes: readonly Node[]): readonly Outcome[] =>
    under(
      branchesAround(write, scope, script).map((branch) => ({ ...branch, isRemote: true })),
      nodes.flatMap((each) => outcomesOf(each, script, depth)),
    );
  for (const write of writes) {
    const { node } = write;
    if (isCall(node)) added.push(...add(write, node.arguments));
    else if (node.type !== "AssignmentExpression") continue;
    else if (node.operator !== "+=") given.push(node.right);
    else {
      const ends = add(write, [node.right]);
      // Text that is glued to what went before makes a word that is written nowhere.
      if (!ends.every((each) => /^(\s|$)/.test(textOf(each.node, each.script)?.text ?? "?"))) return [];
      added.push(...ends);
    }
  }
  const test = `(assigned ${given[0]?.start})`;
  const values = given.flatMap((each, at) =>
    under(
      given.length > 1 || !value ? [{ test, arm: String(at), isRemote: true }] : [],
      outcomesOf(each, script, depth),
    ),
  );
  return values.length > 0 ? distinct([...values, ...added]) : [];
}

/** What a run of statements may return, and whether it always does. */
function returnedBy(
  statements: readonly Statement[],
  script: Script,
  depth: number,
): { readonly outcomes: readonly Outcome[]; readonly isFinal: boolean } {
  const outcomes: Outcome[] = [];
  // What an early return has ruled out.
  let since: When = [];
  for (const statement of depth > DEEPEST_OUTCOME ? [] : statements) {
    const within = (child: Node, inner: readonly Statement[]): boolean => {
      const returned = returnedBy(inner, script, depth + 1);
      const when = [...since, ...branchesInto(child, statement, script)];
      for (const each of under(when, returned.outcomes)) outcomes.push(each);
      return returned.isFinal;
    };
    let isFinal = statement.type === "ReturnStatement" || statement.type === "ThrowStatement";
    if (statement.type === "ReturnStatement")
      for (const each of under(since, outcomesOf(statement.argument, script, depth + 1))) outcomes.push(each);
    else if (statement.type === "BlockStatement") isFinal = within(statement, statement.body);
    else if (statement.type === "TryStatement") isFinal = within(statement, statement.block.body);
    else if (statement.type === "IfStatement") {
      const { test, consequent, alternate } = statement;
      const [first, second] = [consequent, alternate].map((each) => each && within(each, [each]));
      isFinal = first === true && second === true;
      if (first && since.length < DEEPEST_OUTCOME) since = [...since, ...branchesFor(test, false, script)];
    } else if (statement.type === "SwitchStatement") {
      const returns = statement.cases.map((each) => within(each, each.consequent));
      isFinal =
        statement.cases.some(({ test }) => !test) &&
        statement.cases.every(
          ({ consequent }, at) => returns[at] || (consequent.length === 0 && at < returns.length - 1),
        );
      const [arm] = statement.cases.flatMap((each) => branchesInto(each, statement, script));
      if (arm && returns.includes(true) && since.length < DEEPEST_OUTCOME)
        since = [...since, { test: arm.test, arm: "(other)" }];
    }
    if (isFinal) return { outcomes, isFinal };
  }
  return { outcomes, isFinal: false };
}

/** A member is worked out once, and one that leads back to itself is not known there. */
function valuesOfMember(member: Member, use: readonly Outcome[], script: Script, depth: number): readonly Outcome[] {
  let known = script.outcomes.get(member);
  if (!known) {
    script.outcomes.set(member, use);
    known = membersOf(member, script, depth) ?? use;
    script.outcomes.set(member, known);
  }
  return known;
}

/** Undefined where the object is not written out. A key that is worked out may be any of them. */
function membersOf(member: Member, script: Script, depth: number): readonly Outcome[] | undefined {
  const wanted = keyName(member.property, member.computed);
  const test = writtenAs(member.property, script);
  const prop = wanted === undefined ? propAt(member.property, script) : undefined;
  const holder = unwrap(member.object);
  const objects = isCall(holder) ? resultsOf(holder.callee, script, depth + 1) : outcomesOf(holder, script, depth + 1);
  const members = objects.flatMap(({ node: object, when, script: home }) => {
    const follow = (value: Node | null, arm?: string): readonly Outcome[] =>
      under(
        arm === undefined ? when : [...when, { test, arm, prop, isRemote: object.type === "ArrayExpression" }],
        outcomesOf(value, home, depth + 1),
      );
    if (object.type === "ArrayExpression" && wanted === undefined)
      return object.elements.flatMap((item, at) => follow(item?.type === "SpreadElement" ? null : item, String(at)));
    if (object.type !== "ObjectExpression") return [];
    if (wanted !== undefined) return (home.membersOf(object).get(wanted) ?? []).flatMap(({ value }) => follow(value));
    return propertiesOf(object).flatMap(({ key, value, name = writtenAs(key, home) }) => follow(value, name));
  });
  return members.length > 0 ? distinct(members) : undefined;
}

/** What two ways lead to holds wherever they agree. */
function distinct(outcomes: readonly Outcome[]): Outcome[] {
  const byNode = new Map<Node, Outcome>();
  for (const outcome of outcomes) {
    const when = byNode.get(outcome.node)?.when.filter((each) => outcome.when.includes(each));
    byNode.set(outcome.node, when ? { ...outcome, when } : outcome);
  }
  return [...byNode.values()];
}
