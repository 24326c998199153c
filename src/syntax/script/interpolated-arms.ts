import type { Node, TemplateLiteral } from "@babel/types";
import type { Block, Declaration } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { outcomesOf } from "./outcomes.ts";
import { fileSpan, type Script, textOf } from "./syntax.ts";
import { isMember, spanOf } from "./tree.ts";

/** Gives a colour that one expression chooses, as in `${(p) => (p.on ? a : b)}`, a declaration for each of its arms. */
export function splitArms(blocks: readonly Block[], { expressions, quasis }: TemplateLiteral, script: Script): void {
  const byStart = new Map(expressions.map((each, at) => [fileSpan(quasis[at] as Node, script).end, each]));
  for (const block of blocks) {
    const declarations = block.declarations.flatMap((declaration) => {
      const { property, value, valueStart } = declaration;
      const isChosen = /^(color|background(-color)?)$/.test(property) && /^\ue000+$/.test(value.trim());
      const expression = isChosen ? byStart.get(valueStart) : undefined;
      return (expression && armsOf(declaration, expression, script)) ?? declaration;
    });
    Object.assign(block, { declarations });
  }
}

/** Undefined unless each arm is a string or a member that is written in the expression itself. */
function armsOf(declaration: Declaration, expression: Node, script: Script): Declaration[] | undefined {
  const around = spanOf(expression);
  const outcomes = outcomesOf(expression, script);
  const isPlain = (node: Node): boolean =>
    (isMember(node) || (node.type === "StringLiteral" && /^[^;{}]+$/.test(node.value))) &&
    spanOf(node).start >= around.start &&
    spanOf(node).end <= around.end;
  // A fallback is for a value that should never be missing.
  const hasFallback = /\|\||\?\?/.test(script.source.text.slice(around.start, around.end));
  if (outcomes.length < 2 || hasFallback || !outcomes.every(({ node }) => isPlain(node))) return undefined;
  return outcomes.map(({ node, when }) => {
    const [text, { start, end }] = [textOf(node, script), fileSpan(node, script)];
    return {
      ...declaration,
      start,
      end,
      value: text?.text ?? HOLE.repeat(end - start),
      valueStart: text?.locate(0) ?? start,
      when: [...(declaration.when ?? []), ...when],
    };
  });
}
