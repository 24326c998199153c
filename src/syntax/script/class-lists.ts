import type { Node, ObjectExpression, TemplateLiteral } from "@babel/types";
import type { Branch, RecipeCall } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, overwrite, subExcerpt } from "../css/source.ts";
import { addClasses, type ClassesDraft, nextPlaceIn } from "../elements.ts";
import { Allowance } from "../limits.ts";
import { branchesFor } from "./branches.ts";
import { moduleKeyOf } from "./module-keys.ts";
import { outcomesOf, propReadBy, resultsOf } from "./outcomes.ts";
import { propAt } from "./props.ts";
import {
  declarationOf,
  holesOf,
  importNamed,
  importSeen,
  literalOf,
  type Outcome,
  propertiesOf,
  type Script,
  textOf,
  writtenAs,
} from "./syntax.ts";
import type { Call } from "./tree.ts";
import { calleeChain, isCall, isMember, literalText, spanOf, termsOf, unwrap } from "./tree.ts";

type When = readonly Branch[];

const JOINS_CLASSES = /^(cn|cx|clsx|class[nN]ames|twMerge|twJoin)$/;
const BUILDS_VARIANTS = /^(cva|tv)$/;
const HELPER_PACKAGE = /^(clsx|classnames|classcat)(\/|$)/;
const KEEPS_ITEMS = /^(join|filter|concat|trim)$/;
const CLASS_PROP = /^class(Name)?$/;
const NO_CLASS = /^(undefined|null|true|false|\d+)$/;
const DEEPEST_LIST = 32;

export function isClassHelper(local: string, script: Script): boolean {
  const name = helperName(local, script);
  return JOINS_CLASSES.test(name) || BUILDS_VARIANTS.test(name) || isHelperPackage(local, script);
}

/** After `import { twMerge as merge }`, `merge` is still that helper. */
function helperName(local: string, script: Script): string {
  const { name = local } = importSeen(local, script) ?? {};
  return JOINS_CLASSES.test(name) || BUILDS_VARIANTS.test(name) ? name : local;
}

function isHelperPackage(name: string, script: Script): boolean {
  return HELPER_PACKAGE.test(importNamed(name, script)?.specifier ?? "");
}

/** Next makes `inter.className` and `inter.variable`, which set a font and nothing else. */
function isFontClass(node: Node, script: Script): boolean {
  const [, name = "", key] = /^(\w+)\.(className|variable)$/.exec(isMember(node) ? writtenAs(node, script) : "") ?? [];
  const made = script.variables.at(name, node)?.value;
  const [source = ""] = made && isCall(made) ? calleeChain(made.callee) : [name];
  return key === "variable" || (key !== undefined && /font/i.test(importNamed(source, script)?.specifier ?? ""));
}

/** `textOf` puts a space for the backslash of an escaped quote, and that would cut a class in two. */
function withQuotesDecoded(excerpt: Excerpt, node: Node, { source }: Script): Excerpt {
  const { start, end } = spanOf(node);
  const escapes = [...source.text.slice(start + 1, end - 1).matchAll(/\\./g)].flatMap(({ 0: pair, index }) =>
    /["']/.test(pair) ? index : [],
  );
  if (escapes.length === 0) return excerpt;
  const skipped = new Set(escapes);
  const kept = [...Array(excerpt.text.length).keys()].filter((at) => !skipped.has(at));
  return {
    text: kept.map((at) => excerpt.text[at]).join(""),
    locate: (index) => excerpt.locate(kept[index] ?? excerpt.text.length),
  };
}

function objectsIn(expression: Node | null | undefined, script: Script): ObjectExpression[] {
  return outcomesOf(expression, script).flatMap(({ node, script: home }) =>
    node.type === "ObjectExpression" && home === script ? node : [],
  );
}

/** Undefined unless a call takes nothing, or one object whose keys are written out. */
function optionsOf({ arguments: [first, second] }: Call, script: Script): RecipeCall["options"] | undefined {
  if (!first) return {};
  if (second || first.type !== "ObjectExpression" || propertiesOf(first).length < first.properties.length)
    return undefined;
  const entries = propertiesOf(first).map(({ name = HOLE, value }) => [
    name.toLowerCase(),
    propAt(value, script) ?? literalOf(unwrap(value), script),
  ]);
  return Object.fromEntries(entries);
}

/** Whether a name is given a `cva` or `tv` recipe at the top of its script. */
function isRecipe(name: Node, script: Script): boolean {
  const { variable, script: home = script } = (name.type === "Identifier" && declarationOf(name, script)) || {};
  const value = variable?.scope.type === "Program" && variable.value && unwrap(variable.value);
  return !!value && isCall(value) && BUILDS_VARIANTS.test(helperName(writtenAs(value.callee, home), home));
}

/** Reads the classes that expressions may yield. Tests, comparisons and keys into a map are not among them. */
export class ClassReader {
  /** Each element has its own copy of a constant's classes. */
  readonly #steps = new Allowance(2_000_000, "classes once its constants are written out");
  readonly #open = new Set<Node>();

  read(expression: Node | null | undefined, script: Script, list: ClassesDraft, outer: When = []): void {
    this.#readEach(outcomesOf(expression, script), list, outer);
  }

  #readEach(outcomes: readonly Outcome[], list: ClassesDraft, outer: When): void {
    for (const { node, when, script: home } of outcomes) {
      if (this.#open.has(node) || this.#open.size > DEEPEST_LIST) continue;
      this.#open.add(node);
      const before = list.classes.length;
      this.#readOutcome(node, home, list, [...outer, ...when]);
      this.#steps.use(1 + list.classes.length - before, home.source.locate(spanOf(node).start));
      this.#open.delete(node);
    }
  }

  #readOutcome(node: Node, script: Script, list: ClassesDraft, when: When): void {
    const text = node.type === "StringLiteral" ? textOf(node, script) : undefined;
    const key = moduleKeyOf(node, script);
    if (text) {
      script.taken.add(node);
      addClasses(list, withQuotesDecoded(text, node, script), when);
    } else if (key) list.moduleClasses.push({ ...key, when });
    else if (node.type === "TemplateLiteral") this.#readTemplate(node, script, list, when);
    else if (node.type === "ArrayExpression") for (const item of node.elements) this.read(item, script, list, when);
    else if (node.type === "BinaryExpression" && node.operator === "+") this.#readSum(node, script, list, when);
    else if (node.type === "ObjectExpression") this.#readKeys(node, script, list, when);
    else if (isCall(node)) this.#readCall(node, script, list, when);
    else if (isFontClass(node, script)) return;
    else if (CLASS_PROP.test(propReadBy(node, script) ?? writtenAs(node, script))) {
      list.passesClass = true;
      list.givenAt = nextPlaceIn(list);
    } else if (node.type === "Identifier" && importNamed(node.name, script))
      list.recipes.push({ name: node.name, place: nextPlaceIn(list), when, options: {} });
    else list.open ||= !NO_CLASS.test(writtenAs(node, script));
  }

  #readTemplate(node: TemplateLiteral, script: Script, list: ClassesDraft, when: When): void {
    const whole = textOf(node, script);
    if (!whole) return;
    script.taken.add(node);
    const apart = holesOf(node, spanOf(node).start + 1).filter(({ start, end }, at) => {
      const expression = node.expressions[at] as Node;
      const isApart = this.#standsApart(expression, script, whole.text.charAt(start - 1), whole.text.charAt(end));
      if (isApart) this.read(expression, script, list, when);
      return isApart;
    });
    addClasses(list, { ...whole, text: overwrite(whole.text, apart, " ") }, when);
  }

  /** Whether an expression yields whole classes, given the characters on each side of it. */
  #standsApart(expression: Node, script: Script, before: string, after: string): boolean {
    const texts = outcomesOf(expression, script).map((each) => textOf(each.node, each.script)?.text ?? HOLE);
    const isBreak = (character: string, edge: RegExp): boolean =>
      /^[\s\ue000]?$/.test(character) || texts.every((text) => edge.test(text));
    return isBreak(before, /^(\s|$)/) && isBreak(after, /(^|\s)$/);
  }

  /** `"a " + b` is read as a template is. */
  #readSum(sum: Node, script: Script, list: ClassesDraft, when: When): void {
    const terms = termsOf(sum);
    const texts = terms.map((term) => (literalText(term) === undefined ? undefined : textOf(term, script)));
    const isGlued = terms.map(
      (term, at) =>
        !texts[at] &&
        !this.#standsApart(term, script, texts[at - 1]?.text.slice(-1) ?? "", texts[at + 1]?.text.charAt(0) ?? ""),
    );
    for (const [at, term] of terms.entries()) {
      const own = texts[at];
      if (!own) {
        if (!isGlued[at]) this.read(term, script, list, when);
        continue;
      }
      const [head, tail] = [isGlued[at - 1] ? HOLE : "", isGlued[at + 1] ? HOLE : ""];
      script.taken.add(term);
      addClasses(list, { text: head + own.text + tail, locate: (index) => own.locate(index - head.length) }, when);
    }
  }

  #readKeys(object: ObjectExpression, script: Script, list: ClassesDraft, outer: When): void {
    const { source } = script;
    for (const { key, name, value } of propertiesOf(object)) {
      const when = value.type === "BooleanLiteral" ? outer : [...outer, ...branchesFor(value, true, script)];
      const { start, end } = spanOf(key);
      if (key.type === "Identifier" && name) addClasses(list, subExcerpt(source, start, end), when);
      else this.read(key, script, list, when);
    }
  }

  #readCall(call: Call, script: Script, list: ClassesDraft, when: When): void {
    const callee = unwrap(call.callee);
    const local = calleeChain(callee).at(-1) ?? "";
    const name = helperName(local, script);
    if (isClassHelper(local, script) && !list.helpers.includes(local)) list.helpers.push(local);
    if (BUILDS_VARIANTS.test(name)) {
      script.taken.add(call);
      list.isRecipe = true;
      for (const argument of call.arguments)
        this.#readRecipe(argument, script, list, when, name === "tv" ? "false" : undefined);
    } else if (isClassHelper(name, script)) {
      script.taken.add(call);
      for (const argument of call.arguments) this.read(argument, script, list, when);
    } else if (isMember(callee) && KEEPS_ITEMS.test(name)) this.read(callee.object, script, list, when);
    else {
      // `buttonVariants({ className: "…" })`, or a function of the file's own.
      const results = resultsOf(callee, script);
      const own = results.filter(({ node }) => node !== callee);
      const options = callee.type === "Identifier" ? optionsOf(call, script) : undefined;
      // A recipe keeps its classes, so that each call in any file can choose among them.
      if (isRecipe(callee, script))
        list.recipes.push({ name, place: nextPlaceIn(list), when, options: options ?? { [HOLE]: HOLE } });
      else if (own.length > 0) this.#readEach(results, list, when);
      else if (options) list.recipes.push({ name, place: nextPlaceIn(list), when, options });
      else list.open = true;
      for (const argument of call.arguments) this.#readExtra(argument, script, list, when);
      // A helper of the project's own most likely passes on the text that it is given first.
      const [first] = call.arguments;
      if (own.length === 0 && callee.type === "Identifier" && first?.type === "StringLiteral")
        this.read(first, script, list, [...when, { test: `${name}()`, arm: true }]);
    }
  }

  #readExtra(options: Node, script: Script, list: ClassesDraft, when: When): void {
    for (const { name = "", value } of objectsIn(options, script).flatMap(propertiesOf))
      if (CLASS_PROP.test(name)) this.#readValues(value, script, list, when);
  }

  /** A `cva` or `tv` recipe keeps its classes in values, where a class helper keeps them in keys. `unsaid` is the arm of a variant with no default. */
  #readRecipe(argument: Node, script: Script, list: ClassesDraft, when: When, unsaid: string | undefined): void {
    const parts = objectsIn(argument, script).flatMap(propertiesOf);
    if (parts.length === 0) this.read(argument, script, list, when);
    const membersOf = (key: string): ReturnType<typeof propertiesOf> =>
      objectsIn(parts.find(({ name }) => name === key)?.value, script).flatMap(propertiesOf);
    const defaults = new Map(
      membersOf("defaultVariants").map(({ name, value }) => [name, literalOf(unwrap(value), script)]),
    );
    const armOf = (test: string, arm: string): Branch => {
      const prop = arm === HOLE ? undefined : { name: test, fallback: defaults.get(test) ?? unsaid };
      return { test, arm, prop, isRemote: true };
    };
    list.open ||= parts.some(({ name }) => name === "extend");
    // In the order in which they are merged, whatever the order of the keys.
    for (const { name, value } of parts)
      if (name === "base" || name === "slots") this.#readValues(value, script, list, when);
    for (const { name: test = HOLE, value: arms } of membersOf("variants")) {
      for (const { name: arm = HOLE, value } of objectsIn(arms, script).flatMap(propertiesOf))
        this.#readValues(value, script, list, [...when, armOf(test, arm)]);
    }
    for (const { name = "", value } of parts) {
      const compounds = name.startsWith("compound") && value.type === "ArrayExpression" ? value.elements : [];
      for (const compound of compounds.flatMap((each) => objectsIn(each, script))) {
        const tests = propertiesOf(compound).filter(({ name: key = "" }) => !CLASS_PROP.test(key));
        const arms = tests.map(({ name: test = HOLE, value: arm }) => armOf(test, literalOf(unwrap(arm), script)));
        this.#readExtra(compound, script, list, [...when, ...arms]);
      }
    }
  }

  /** Each of a recipe's slots is another element, so no two of them hold together. */
  #readValues(expression: Node, script: Script, list: ClassesDraft, when: When): void {
    const slots = objectsIn(expression, script).flatMap(propertiesOf);
    if (slots.length === 0) this.read(expression, script, list, when);
    for (const { name: arm = HOLE, value } of slots)
      this.read(value, script, list, [...when, { test: "(slot)", arm, isRemote: true }]);
  }
}
