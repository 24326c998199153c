import { append } from "../../model/collections.ts";
import { emptyFacts } from "../../model/facts.ts";
import { scanMentions } from "../../syntax/mentions.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import { blocksIn } from "../tailwind/blocks.ts";
import { isRootRule } from "../themes/root-rules.ts";
import { isTemplate } from "./names.ts";
import { variableRulesIn } from "./variable-rules.ts";

/** A name with holes, such as `--tone-${key}`. */
export interface Template {
  readonly template: string;
  readonly file: SourceFile;
}

/** Whatever sets a custom property, but for root rules. A test or a story sets nothing for the product. */
export interface Setters {
  /** Rules and style attributes, for the elements that they select. */
  readonly rules: ReadonlyMap<string, readonly Placed[]>;
  /** `@property` rules, by the declaration of the initial value where there is one. */
  readonly registered: ReadonlyMap<string, Placed>;
  /** Scripts and templates, with a value that is not known. */
  readonly code: ReadonlyMap<string, readonly SourceFile[]>;
  /** Text that could not be read, and so may set nothing. */
  readonly unread: ReadonlyMap<string, readonly SourceFile[]>;
  readonly templates: readonly Template[];
}

export const settersOf = query((analysis: Analysis): Setters => {
  const setters = {
    rules: new Map<string, Placed[]>(),
    registered: new Map<string, Placed>(),
    code: new Map<string, SourceFile[]>(),
    unread: new Map<string, SourceFile[]>(),
    templates: [] as Template[],
  };
  for (const file of analysis.files) {
    if (file.role === "test") continue;
    const named = new Set(file.facts.mentions.set);
    for (const block of blocksIn(analysis, file)) {
      const registered = block.kind === "descriptors" && /^@property (--.+)/.exec(block.conditions.at(-1) ?? "")?.[1];
      for (const declaration of block.declarations) {
        const { property, value, utility } = declaration;
        if (registered && property === "initial-value")
          setters.registered.set(registered, { file, block, declaration });
        else if (isCustom(property) && utility) append(setters.rules, property, { file, block, declaration });
        else if (property[0] === "$" && value.includes("--")) for (const name of namesSetIn(value)) named.add(name);
      }
    }
    for (const rule of file.facts.blocks.length > 0 ? variableRulesIn(analysis, file) : []) {
      for (const placed of rule.variables) {
        const { property } = placed.declaration;
        if (isTemplate(property)) named.add(isCustom(property) ? property : `--${property}`);
        else if (!isRootRule(analysis, rule)) append(setters.rules, property, placed);
      }
    }
    for (const name of named) {
      if (isTemplate(name)) setters.templates.push({ template: name, file });
      else if (setters.registered.get(name)?.file !== file) append(setters.code, name, file);
    }
    if (file.facts.problems.length > 0) for (const name of namesSetIn(file.text)) append(setters.unread, name, file);
  }
  return setters;
});

function namesSetIn(text: string): ReadonlySet<string> {
  const facts = emptyFacts();
  scanMentions(text, facts);
  return new Set(facts.mentions.set);
}
