import type { Node } from "@babel/types";
import type { FactSink } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { Binding } from "../elements.ts";
import { addClasses, addHandedStyle, addProp } from "../elements.ts";
import { scanMentions } from "../mentions.ts";
import { expressionTreeOf } from "./babel.ts";
import { branchesFor } from "./branches.ts";
import { ClassReader } from "./class-lists.ts";
import { beforeDeadline, whileBacktracking } from "./deadline.ts";
import { outcomesOf } from "./outcomes.ts";
import { propAt } from "./props.ts";
import { addStyleExpression } from "./style-objects.ts";
import { type Script, scriptOf } from "./syntax.ts";
import { keyName } from "./tree.ts";

/** Reads a template's bound `class` and `style` attributes, and Astro's `define:vars`. */
export function readBindings(bindings: readonly Binding[], declaring: Script["declaring"], sink: FactSink): void {
  const classes = new ClassReader();
  for (const { kind, name, draft, expression, isReact, isInCss } of bindings) {
    if (kind === "style" && !/["'`{]/.test(expression.text)) {
      if (/^\s*(props\.)?style\s*$/.test(expression.text)) addHandedStyle(draft);
      else draft.hasUnknownStyle ||= !isInCss;
      continue;
    }
    beforeDeadline(expression, () => {
      const node = whileBacktracking(expression, () => expressionTreeOf(expression.text, 0));
      if (!node || kind === "style") scanMentions(expression.text, sink);
      const script = scriptOf(expression, sink, { declaring });
      if (name && kind === "toggle")
        addClasses(draft.list, name, node ? branchesFor(node, true, script) : [{ test: expression.text, arm: true }]);
      else if (!node && kind === "style") draft.hasUnknownStyle ||= !isInCss;
      else if (!node) draft.list.open ||= kind === "class";
      else if (name) addProp(draft, name.text, propAt(node, script));
      else if (kind === "class") classes.read(node, script, draft.list);
      else if (kind === "style")
        addStyleExpression(draft, node, isReact ? "pixels" : "plain", scriptOf(expression, sink), isInCss);
      else for (const key of keysOf(node, script)) sink.mentions.set.push(`--${key}`);
    });
  }
}

/** The keys of the objects that an expression may yield. A hole stands for those of a spread, or of one that is not written out. */
function keysOf(expression: Node, script: Script): string[] {
  return outcomesOf(expression, script).flatMap(({ node }) =>
    node.type === "ObjectExpression"
      ? node.properties.map((each) => (each.type !== "SpreadElement" && keyName(each.key, each.computed)) || HOLE)
      : HOLE,
  );
}
