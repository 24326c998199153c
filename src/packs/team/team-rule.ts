import * as z from "zod";
import { MIXIN } from "../../model/facts.ts";
import { code, oneLine } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { declarationsOf, type Placed } from "../../semantic/declarations.ts";
import { keyOfVariable, readsIn } from "../../semantic/tokens/reads.ts";
import { tokensByVariable } from "../../semantic/tokens/tokens.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { isVariable } from "../../syntax/values/properties.ts";
import { alternativesOf } from "../../syntax/values/selector.ts";
import { globMatcher } from "../../workspace/globs.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation, type Site, siteOf } from "../detector.ts";
import { Grammar } from "../styles/grammar.ts";
import { isAmong, propertySet } from "./names.ts";
import { ownerOffset, restylingsIn } from "./restyling.ts";
import { disallowedPart } from "./values.ts";

interface Breach extends Site {
  readonly subject: string;
  readonly violation: string;
}

type Words = readonly string[];

/** A rule about a misspelt property would pass every change. */
function checkProperties(names: Words | undefined, context: z.RefinementCtx): void {
  const plain = names?.filter((name) => /^[a-z][a-z-]*$/.test(name)) ?? [];
  const grammar = plain.length > 0 ? new Grammar() : undefined;
  for (const name of plain.filter((each) => !grammar?.hasProperty(each))) {
    const near = grammar?.properties.nearest(name);
    const message = `${code(name)} is not a CSS property${near ? `; did you mean ${code(near.name)}?` : ""}`;
    context.addIssue({ code: "custom", message });
  }
}

const matcherOf = query((_analysis, globs: Words) => globMatcher(globs));

export default defineDetector({
  name: "team-rule",
  summary: "reports breaches of a rule that the config defines",
  tier: "T1",
  inputs: ["styles", "markup", "tokens"],
  options() {
    const words = z.array(z.string()).optional();
    return {
      ...{ tokens: words, elements: words, components: words, allow: words, files: words, except: words },
      properties: words.superRefine(checkProperties),
      important: z.boolean().default(false),
      message: z.string().default("follow the team's rule"),
    };
  },
  *judge(file: SourceFile, analysis: Analysis, rule): Generator<Observation> {
    const { tokens, elements, components, properties, allow, important, files, except, message } = rule;
    if (files && !matcherOf(analysis, files)(file.path)) return;
    if (except && matcherOf(analysis, except)(file.path)) return;
    const breaches = [
      tokens && forbiddenReads(file, analysis, tokens),
      elements && nativeElements(file, elements),
      components && restyled(file, analysis, components, properties, allow),
      important && importantDeclarations(file, analysis, properties),
      !components && !important && properties && forbiddenValues(file, analysis, properties, allow ?? []),
    ];
    // The em dash separates the parts of a finding line.
    const remedy = oneLine(message).replaceAll("—", "-");
    // A rule is one cause, since its message is the one remedy.
    for (const breach of breaches.find(Boolean) || [])
      yield { ...breach, verdict: "VIOLATION", remedy, cause: "team rule" };
  },
});

function nameOf({ block, declaration }: Placed): string {
  return code(declaration.utility?.name ?? block.label);
}

function* forbiddenReads(file: SourceFile, analysis: Analysis, written: Words): Generator<Breach> {
  const patterns = written.map(keyOfVariable);
  for (const { variable, anchor, start, end, placed, alias } of readsIn(analysis, file)) {
    const name = [variable, tokensByVariable(analysis).get(variable)?.[0]?.name].find(
      (each) => each && isAmong(each, patterns),
    );
    const reader = alias ? code(alias.name) : placed ? nameOf(placed) : "this";
    if (name)
      yield {
        file,
        anchor,
        start,
        end,
        subject: variable,
        violation: `${reader} reads ${code(name)}, which is not for use here`,
      };
  }
}

function* nativeElements(file: SourceFile, selectors: Words): Generator<Breach> {
  const { elements, blocks } = file.facts;
  for (const subject of selectors) {
    const [, wanted, attribute, value] = /^([^[]+)(?:\[([^=\]]+)(?:=["']?([^"'\]]*))?)?/.exec(subject) ?? [];
    const violation = `this is a native ${code(`<${subject.replace("[", " ").replace("]", "")}>`)}`;
    for (const { tag, attributes, anchor, start, end } of elements) {
      const own = attribute === undefined ? "" : attributes[attribute.toLowerCase()];
      if (tag === wanted && own !== undefined && (value === undefined || own.toLowerCase() === value.toLowerCase()))
        yield { file, anchor, start, end, subject, violation };
    }
    // `styled.button` makes one too.
    for (const { written, element, selectors: own, anchor } of attribute === undefined ? blocks : []) {
      const made = written && element === undefined ? own.flatMap(alternativesOf)[0]?.compounds[0] : undefined;
      const start = made?.tag === wanted ? ownerOffset(made?.keys ?? []) : undefined;
      if (start !== undefined)
        yield { file, anchor: anchor.split(")")[0] ?? "", start, end: start + "styled".length, subject, violation };
    }
  }
}

function* restyled(
  file: SourceFile,
  analysis: Analysis,
  components: Words,
  forbidden?: Words,
  allowed?: Words,
): Generator<Breach> {
  const isForbidden = (property: string): boolean =>
    forbidden ? propertySet(property, forbidden) !== undefined : propertySet(property, allowed ?? []) !== property;
  for (const { component, block, by, file: sheet } of restylingsIn(analysis, file, components)) {
    const said = new Set<number>();
    for (const declaration of block.declarations) {
      const { property, utility } = declaration;
      const site = by
        ? { file, anchor: by.anchor, start: by.start, end: by.end }
        : siteOf({ file: sheet, block, declaration });
      if (
        isVariable(property) ||
        property === MIXIN ||
        !isForbidden(property) ||
        said.size === said.add(site.start).size
      )
        continue;
      const through = by?.name ?? utility?.name;
      const violation = `${through ? code(through) : "this"} sets ${code(property)} on ${code(`<${component}>`)}`;
      yield { ...site, subject: `${component} ${property}`, violation };
    }
  }
}

function* importantDeclarations(
  file: SourceFile,
  analysis: Analysis,
  properties: Words | undefined,
): Generator<Breach> {
  const said = new Set<number>();
  for (const placed of declarationsOf(analysis, [file], ({ important }) => important)) {
    const { property, utility, start, end } = placed.declaration;
    // A project that makes every utility important has not marked this one.
    const isMarked =
      !utility ||
      parseClassName(utility.name).important ||
      /^[^;{}"'`]*!important/.test(file.text.slice(end, end + 500));
    if (!isMarked || (properties && !propertySet(property, properties)) || said.size === said.add(start).size) continue;
    const violation = utility
      ? `${nameOf(placed)} is marked important`
      : `${nameOf(placed)} marks ${code(property)} as ${code("!important")}`;
    yield { ...siteOf(placed), subject: utility?.name ?? property, violation };
  }
}

function* forbiddenValues(file: SourceFile, analysis: Analysis, properties: Words, allow: Words): Generator<Breach> {
  const said = new Set<number>();
  for (const placed of declarationsOf(analysis, [file], ({ property }) => /^-?[a-z]/.test(property))) {
    const { block, declaration } = placed;
    const longhand = block.kind === "descriptors" ? undefined : propertySet(declaration.property, properties);
    const part = longhand && disallowedPart(analysis, placed, longhand, allow);
    if (!part || said.size === said.add(declaration.start).size) continue;
    const value = declaration.utility && !declaration.utility.arbitrary ? "" : ` to ${code(part)}`;
    const violation = `${nameOf(placed)} sets ${code(longhand)}${value}, which the team does not allow`;
    yield { ...siteOf(placed), subject: `${longhand} ${part.toLowerCase()}`, violation };
  }
}
