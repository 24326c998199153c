import type { FactSink } from "../../model/facts.ts";
import type { Binding } from "../elements.ts";
import { scanMentions } from "../mentions.ts";
import { expressionTreeOf } from "./babel.ts";
import { ClassReader } from "./class-lists.ts";
import { beforeDeadline, whileBacktracking } from "./deadline.ts";
import { readStyleExpression } from "./style-objects.ts";
import { propertiesOf, type Script, scriptOf } from "./syntax.ts";

/** Reads a template's bound `class` and `style` attributes, and Astro's `define:vars`. */
export function readBindings(bindings: readonly Binding[], declaring: Script["declaring"], sink: FactSink): void {
  const classes = new ClassReader();
  for (const { kind, draft, expression, isReact } of bindings) {
    if (kind === "style" && !/["'`{]/.test(expression.text)) continue;
    beforeDeadline(expression, () => {
      const node = whileBacktracking(expression, () => expressionTreeOf(expression.text, 0));
      if (!node || kind === "style") scanMentions(expression.text, sink);
      if (!node) draft.list.open ||= kind === "class";
      else if (kind === "class") classes.read(node, scriptOf(expression, sink, { declaring }), draft.list);
      else if (kind === "style")
        draft.styles.push((owner) =>
          readStyleExpression(node, owner, isReact ? "pixels" : "plain", scriptOf(expression, sink)),
        );
      else if (node.type === "ObjectExpression")
        for (const { name } of propertiesOf(node)) if (name) sink.mentions.set.push(`--${name}`);
    });
  }
}
