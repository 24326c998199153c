import type { Node, ObjectExpression } from "@babel/types";
import type { Excerpt } from "../css/source.ts";
import { readStyles } from "../css/stylesheet.ts";
import { outcomesOf } from "./outcomes.ts";
import { importNamed, propertiesOf, type Script, textOf } from "./syntax.ts";

/** Reads the styles that `@Component({ … })` holds or names. Returns its template. */
export function readComponent(options: ObjectExpression, script: Script): Excerpt[] {
  if (importNamed("Component", script)?.specifier !== "@angular/core") return [];
  const { sink } = script;
  const templates: Excerpt[] = [];
  for (const { name, value } of propertiesOf(options)) {
    if (!/^(template|styles|templateUrl|styleUrls?)$/.test(name ?? "")) continue;
    for (const text of textsIn(value, script)) {
      const [specifier, start] = [text.text, text.locate(0)];
      if (name === "template") templates.push(text);
      else if (name === "styles") readStyles({ ...text, dialect: "scss", scoped: true, written: "template" }, sink);
      else if (name === "templateUrl") sink.imports.push({ specifier, kind: "script", rule: name, start });
      else sink.imports.push({ specifier, kind: "style", rule: "styleUrl", start });
    }
  }
  return templates;
}

function textsIn(value: Node, script: Script): Excerpt[] {
  const items = value.type === "ArrayExpression" ? value.elements : [value];
  return items
    .flatMap((item) => outcomesOf(item, script))
    .flatMap(({ node }) => {
      const text = script.taken.has(node) ? undefined : textOf(node, script);
      script.taken.add(node);
      return text ?? [];
    });
}
