import type { AssignmentExpression, Node, ObjectExpression, SpreadElement } from "@babel/types";
import { partitionPoint } from "../../model/collections.ts";
import type { Branch, Declaration, FactSink, Owner } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { type Excerpt, excerptAt, type StyleSource } from "../css/source.ts";
import { readStyles } from "../css/stylesheet.ts";
import { type ElementDraft, ownSelector } from "../elements.ts";
import { cssName, governedKind } from "../values/properties.ts";
import { outcomesOf, propReadBy } from "./outcomes.ts";
import { fileSpan, type Property, propertiesOf, propertyOf, type Script, textOf, writtenAs } from "./syntax.ts";
import { type Call, calleeChain, isCall, literalText, spanOf, unwrap } from "./tree.ts";

type When = readonly Branch[];

/** How a library reads a bare number: as pixels, as CSS would, or as a step of its own theme. */
export type Numbers = "pixels" | "plain" | "theme";

/** React and the libraries that follow it give a number pixels, but for these. */
const UNITLESS =
  /^--|^(-\w+-)?(z-index|(.*-)?opacity|(box-)?flex(-(grow|shrink|positive|negative|order|group))?|order|box-ordinal-group|line-height|font-weight|zoom|scale|aspect-ratio|grid-(area|(row|column)(-(start|end|span))?)|column-count|columns|tab-size|animation-iteration-count|stroke-(miterlimit|dasharray|dashoffset|width)|border-image-(slice|width|outset)|orphans|widows|line-clamp)$/;
/** vanilla-extract's and Stitches' keys whose object is not a rule of its own. */
const TRANSPARENT_KEY = /^(selectors|vars|base|style)$/;
const AT_RULE_MAP = /^@(media|supports|container|layer)$/;
const NO_STYLE = /^(undefined|null|false|""|'')$/;
/** A value of `sx` that names a colour of the palette, such as `primary.main`. */
const PALETTE_PATH = /^[a-zA-Z]\w*(\.\w+)+$/;

/** CSS text put together from pieces of a script, each remembering where it came from. */
class Stitched {
  text = "";
  readonly #pieces: { at: number; locate: (index: number) => number }[] = [];

  /** Text of ours, which all points at one offset. */
  add(text: string, offset: number): void {
    this.copy({ text, locate: () => offset });
  }

  copy({ text, locate }: Excerpt): void {
    this.#pieces.push({ at: this.text.length, locate });
    this.text += text;
  }

  readonly locate = (index: number): number => {
    const piece = this.#pieces[Math.max(0, partitionPoint(this.#pieces, ({ at }) => at <= index) - 1)];
    return piece ? piece.locate(index - piece.at) : 0;
  };
}

/** Reads styles whose declarations hold only in some arms of the script's conditions. */
export function readStylesWhen(source: StyleSource, sink: FactSink, whenOf: (each: Declaration) => When): void {
  const before = sink.blocks.length;
  readStyles(source, sink);
  for (const { declarations } of sink.blocks.slice(before)) {
    for (const declaration of declarations) {
      const when = whenOf(declaration);
      if (when.length > 0) Object.assign(declaration, { when });
    }
  }
}

/** Reads the style objects and strings that an expression may yield, by writing them out as CSS. False if it may yield more. */
export function readStyleExpression(
  expression: Node | null | undefined,
  owner: Owner,
  numbers: Numbers,
  script: Script,
  when: When = [],
): boolean {
  const writer = new StyleWriter(owner, numbers, script);
  writer.expression(expression, when);
  const { text, locate } = writer.css;
  if (text === "") return writer.isWhole;
  const written = numbers === "theme" ? "system" : "object";
  // The text is ours, so a fault in it is a value that we cannot know and not a broken file.
  const sink = { ...script.sink, problems: [] };
  const before = sink.blocks.length;
  readStylesWhen({ text, locate, dialect: "css", scoped: false, owner, written }, sink, ({ valueStart }) => {
    return writer.arms.get(valueStart) ?? when;
  });
  for (const { declarations } of sink.blocks.slice(before)) keepOrder(declarations);
  return writer.isWhole;
}

/** A constant counts where it is spread, wherever it is written. */
function keepOrder(declarations: readonly Declaration[]): void {
  let last = -1;
  for (const declaration of declarations) {
    last = Math.max(last + 1, declaration.start);
    if (last > declaration.start) Object.assign(declaration, { appliedAt: last });
  }
}

/** Has an element's inline styles read, once it has an anchor. */
export function addStyleExpression(
  draft: ElementDraft,
  expression: Node | null | undefined,
  numbers: Numbers,
  script: Script,
  isInCss = false,
): void {
  draft.styles.push((owner) => {
    if (!readStyleExpression(expression, owner, numbers, script) && !isInCss) draft.hasUnknownStyle = true;
  });
}

/** Reads `box.style.color = "…"`. The assignments to one element that follow each other make one rule. */
export function readStyleAssignments(assignments: readonly AssignmentExpression[], script: Script): void {
  const runs: { readonly owner: Owner; readonly css: Stitched; end: number }[] = [];
  for (const node of assignments) {
    const [, target = "", key = ""] = /^(.*)\.style\.(\w+)$/s.exec(writtenAs(node.left, script)) ?? [];
    const value = node.operator === "=" && key !== "cssText" ? textOf(node.right, script) : undefined;
    const [{ start }, last] = [fileSpan(node, script), runs.at(-1)];
    const between = script.source.text.slice(last?.end, spanOf(node).start);
    const owner = { selector: ownSelector("", start), label: target, anchor: `${target}.style` };
    const run =
      last?.owner.label === target && /^[\s;]*$/.test(between) ? last : { owner, css: new Stitched(), end: 0 };
    if (run !== last) runs.push(run);
    run.end = spanOf(node).end;
    if (key === "" || key === "cssText" || value?.text === "") continue;
    const isRead = value !== undefined && isBalanced(value.text);
    if (isRead) script.taken.add(node.right);
    run.css.add(`${cssName(key)}:`, start);
    run.css.copy(isRead ? value : { text: HOLE, locate: () => start });
    run.css.add(";", fileSpan(node, script).end);
  }
  const sink = { ...script.sink, problems: [] };
  for (const { owner, css } of runs)
    readStyles({ text: css.text, locate: css.locate, dialect: "css", scoped: false, owner, written: "object" }, sink);
}

class StyleWriter {
  readonly css = new Stitched();
  /** By where the value starts in the file. */
  readonly arms = new Map<number, When>();
  isWhole = true;
  readonly #written = new Set<Node>();
  readonly #owner: Owner;
  readonly #numbers: Numbers;
  readonly #script: Script;

  constructor(owner: Owner, numbers: Numbers, script: Script) {
    this.#owner = owner;
    this.#numbers = numbers;
    this.#script = script;
  }

  expression(expression: Node | null | undefined, outer: When): void {
    const script = this.#script;
    for (const { node, when: own } of outcomesOf(expression, script)) {
      if (isCall(node) && isForScheme(node)) {
        if (this.#take(node)) this.#forScheme(node, [...outer, ...own]);
        continue;
      }
      const text = textOf(node, script);
      const isStyle = text ? text.text.includes(":") : /^(Object|Array)Expression$/.test(node.type);
      if (!isStyle || !this.#take(node)) {
        this.isWhole &&= !isStyle && (NO_STYLE.test(writtenAs(node, script)) || this.#isHandedOn(node));
        continue;
      }
      const when = [...outer, ...own];
      if (text) {
        this.css.copy(text);
        this.css.add(";", text.locate(text.text.length));
      } else if (node.type === "ObjectExpression") this.#object(node, "", when);
      else if (node.type === "ArrayExpression") for (const item of node.elements) this.expression(item, when);
    }
  }

  #forScheme(call: Call, when: When): void {
    const [[scheme, styles], { start, end }] = [call.arguments, fileSpan(call, this.#script)];
    this.css.add(`@media (prefers-color-scheme:${literalText(scheme)}){`, start);
    this.expression(styles, when);
    this.css.add("}", end);
  }

  /** Each owner has its own copy of a constant, and only one, since constants may name each other many times over. */
  #take(node: Node): boolean {
    if (this.#written.size === this.#written.add(node).size) return false;
    const { start, end } = fileSpan(node, this.#script);
    if (this.#script.taken.has(node)) this.#script.copies.use(end - start, start);
    this.#script.taken.add(node);
    return true;
  }

  /** A component that takes its caller's classes has that caller's style accounted for with them. */
  #isHandedOn(node: Node): boolean {
    return this.#owner.passesClass === true && propReadBy(node, this.#script) === "style";
  }

  #object(object: ObjectExpression, atRule: string, when: When): void {
    for (const node of object.properties) {
      if (node.type === "SpreadElement") this.#spread(node, when);
      else if (node.type === "ObjectProperty") this.#member(propertyOf(node), atRule, when);
    }
  }

  #spread(node: SpreadElement, when: When): void {
    const isKnown = outcomesOf(node, this.#script).some(
      (each) => each.node.type === "ObjectExpression" || isForScheme(each.node),
    );
    if (isKnown) this.expression(node, when);
    else if (!this.#isHandedOn(unwrap(node.argument))) this.css.add(`${HOLE};`, fileSpan(node, this.#script).start);
  }

  #member(property: Property, atRule: string, when: When): void {
    const [script, { css }] = [this.#script, this];
    const name = property.name ?? textOf(property.key, script)?.text ?? HOLE;
    const { start, end } = fileSpan(property.node, script);
    this.isWhole &&= name !== HOLE;
    const nested = outcomesOf(property.value, script).find(({ node }) => node.type === "ObjectExpression")?.node;
    if (name === "base" && unwrap(property.value).type === "ArrayExpression") this.expression(property.value, when);
    else if (name === "compoundVariants") this.#compoundVariants(unwrap(property.value), when);
    else if (nested?.type !== "ObjectExpression") this.#declarations(property, name, when);
    else if (name === "variants") this.#variants(nested, when);
    else if (name !== "defaultVariants" && this.#take(nested)) {
      const isTransparent = TRANSPARENT_KEY.test(name) || AT_RULE_MAP.test(name);
      const prelude = atRule ? `${atRule} ${name}` : isTransparent ? "&" : name;
      css.add(`${prelude.startsWith(":") ? "&" : ""}${prelude.replace(/[{};]/g, "")}{`, start);
      this.#object(nested, AT_RULE_MAP.test(name) ? name : "", when);
      css.add("}", end);
    }
  }

  /** A recipe's variants are no selectors: each holds when a prop has that value. */
  #variants(axes: ObjectExpression, when: When): void {
    for (const { name: test = HOLE, value } of propertiesOf(axes)) {
      const options = outcomesOf(value, this.#script).flatMap(({ node }) =>
        node.type === "ObjectExpression" ? propertiesOf(node) : [],
      );
      for (const { name = HOLE, value: style } of options) this.expression(style, [...when, branchOf(test, name)]);
    }
  }

  #compoundVariants(list: Node, when: When): void {
    const memberOf = (object: Node | null | undefined, key: string): Node | undefined =>
      object?.type === "ObjectExpression" ? propertiesOf(object).find(({ name }) => name === key)?.value : undefined;
    for (const item of list.type === "ArrayExpression" ? list.elements : []) {
      const props = memberOf(item, "variants");
      const branches = (props?.type === "ObjectExpression" ? propertiesOf(props) : []).map(({ name = HOLE, value }) =>
        branchOf(name, literalText(value) ?? writtenAs(value, this.#script)),
      );
      this.expression(memberOf(item, "style"), [...when, ...branches]);
    }
  }

  #declarations({ node, value }: Property, name: string, outer: When): void {
    const [script, { css }] = [this.#script, this];
    const property = this.#numbers === "theme" && name === "bgcolor" ? "background-color" : cssName(name);
    if (!/^[\w\ue000-]+$/.test(property)) return;
    // A constant from elsewhere is a token of the script's own, not a literal at this place.
    const around = spanOf(node);
    const all = outcomesOf(value, script);
    const isOwn = all.every((each) => spanOf(each.node).start >= around.start && spanOf(each.node).end <= around.end);
    for (const outcome of isOwn && all.length > 0 ? all : [{ node: value, when: [] }]) {
      const text = this.#valueOf(outcome.node, property);
      css.add(`${property}:`, fileSpan(node, script).start);
      css.copy(text);
      css.add(";", text.locate(text.text.length));
      this.arms.set(text.locate(0), [...outer, ...outcome.when]);
    }
  }

  /** What is not known is a hole that stands where its expression does. */
  #valueOf(node: Node, property: string): Excerpt {
    const [text, { start, end }] = [textOf(node, this.#script), fileSpan(node, this.#script)];
    const isPath =
      text && this.#numbers === "theme" && governedKind(property) === "color" && PALETTE_PATH.test(text.text);
    if (isPath) {
      const [path, { anchor }] = [["palette", ...text.text.split(".")], this.#owner];
      this.#script.sink.themeReads.push({ path, anchor, start, end, isGuarded: false, isString: true });
    } else if (text && isBalanced(text.text)) {
      this.#script.taken.add(node);
      return text;
    }
    const number = numberText(node, property, this.#numbers);
    return number === HOLE ? excerptAt(HOLE.repeat(end - start), start) : { text: number, locate: () => end };
  }
}

/** MUI's `theme.applyStyles("dark", styles)`. */
function isForScheme(node: Node): boolean {
  return (
    isCall(node) &&
    calleeChain(node.callee).at(-1) === "applyStyles" &&
    /^(dark|light)$/.test(literalText(node.arguments[0]) ?? "")
  );
}

function branchOf(test: string, option: string): Branch {
  return { test, arm: /^(true|false)$/.test(option) ? option === "true" : option };
}

function numberText(node: Node, property: string, numbers: Numbers): string {
  const negated = node.type === "UnaryExpression" && node.operator === "-";
  const operand = negated ? node.argument : node;
  if (operand.type !== "NumericLiteral" || (numbers === "theme" && operand.value !== 0)) return HOLE;
  const unit = numbers === "pixels" && operand.value !== 0 && !UNITLESS.test(property) ? "px" : "";
  return `${negated ? "-" : ""}${operand.value}${unit}`;
}

function isBalanced(text: string): boolean {
  const count = (character: string): number => text.split(character).length;
  return count("(") === count(")") && count("{") === count("}") && count('"') % 2 === 1 && count("'") % 2 === 1;
}
