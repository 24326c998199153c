import type { Node, TemplateLiteral } from "@babel/types";
import type { Block, Declaration } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { outcomesOf } from "./outcomes.ts";
import type { Outcome } from "./syntax.ts";
import { fileSpan, type Script, textOf } from "./syntax.ts";
import { isMember, spanOf } from "./tree.ts";

/**
 * Where a rule chooses both its colour and its background by expressions, as in `${(p) => (p.on ? a : b)}`, gives each arm
 * a declaration. Which arm a tag picks is not worked out, so one half alone would be paired with what it never meets.
 */
export function splitArms(blocks: readonly Block[], { expressions, quasis }: TemplateLiteral, script: Script): void {
  const byStart = new Map(expressions.map((each, at) => [fileSpan(quasis[at] as Node, script).end, each]));
  for (const block of blocks) {
    const halves = [/^color$/, /^background(-color)?$/].flatMap((pattern) => {
      const declaration = block.declarations.findLast(({ property }) => pattern.test(property));
      const expression =
        declaration && /^\ue000+$/.test(declaration.value.trim()) && byStart.get(declaration.valueStart);
      const arms = expression && armsOf(expression, script);
      return declaration && arms ? [[declaration, arms] as const] : [];
    });
    if (halves.length < 2) continue;
    const armsBy = new Map(halves);
    const declarations = block.declarations.flatMap(
      (declaration) =>
        armsBy.get(declaration)?.map((arm) => declarationFor(arm, declaration, block.label)) ?? declaration,
    );
    Object.assign(block, { declarations });
  }
}

/** Undefined unless each arm is a string or a member that is written in the expression itself. */
function armsOf(expression: Node, script: Script): readonly Outcome[] | undefined {
  const around = spanOf(expression);
  const outcomes = outcomesOf(expression, script);
  const isPlain = (node: Node): boolean =>
    (isMember(node) || (node.type === "StringLiteral" && /^[^;{}]+$/.test(node.value))) &&
    spanOf(node).start >= around.start &&
    spanOf(node).end <= around.end;
  // A fallback is for a value that should never be missing.
  const hasFallback = /\|\||\?\?/.test(script.source.text.slice(around.start, around.end));
  return outcomes.length > 1 && !hasFallback && outcomes.every(({ node }) => isPlain(node)) ? outcomes : undefined;
}

/** Its conditions are on the props of the component that it is `of`. */
function declarationFor({ node, when, script }: Outcome, whole: Declaration, of: string): Declaration {
  const [text, { start, end }] = [textOf(node, script), fileSpan(node, script)];
  script.taken.add(node);
  return {
    ...whole,
    start,
    end,
    value: text?.text ?? HOLE.repeat(end - start),
    valueStart: text?.locate(0) ?? start,
    when: [...(whole.when ?? []), ...when.map(({ test, arm }) => ({ test: `${of}() ${test}`, arm, isRemote: true }))],
  };
}
