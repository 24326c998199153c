import { HOLE } from "../../model/message.ts";
import type { Excerpt, Owner } from "../css/source.ts";
import { readStyles } from "../css/stylesheet.ts";
import type { Node, ObjectExpression } from "./nodes.ts";
import { fileSpan, outcomesOf, type Property, propertiesOf, type Script, textOf } from "./syntax.ts";

/** How a library reads a bare number: as pixels, as CSS would, or as a step of its own theme. */
export type Numbers = "pixels" | "plain" | "theme";

const UNITLESS =
  /^(--|z-index|opacity|.*-opacity|flex|order|line-height|font-weight|zoom|scale|aspect-ratio|grid-|column-count|columns|tab-size|animation-iteration|.*line-clamp)/;
/** vanilla-extract's and Stitches' keys whose object is not a rule of its own. */
const TRANSPARENT_KEY = /^(selectors|vars|base|style|variants)$/;
const AT_RULE_MAP = /^@(media|supports|container|layer)$/;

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
    let [low, high] = [0, this.#pieces.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#pieces[middle]?.at ?? 0) <= index) low = middle;
      else high = middle - 1;
    }
    const piece = this.#pieces[low];
    return piece ? piece.locate(index - piece.at) : 0;
  };
}

/** Reads the style objects and strings that an expression may yield, by writing them out as CSS. */
export function readStyleExpression(
  expression: Node | null | undefined,
  owner: Owner,
  numbers: Numbers,
  script: Script,
): void {
  const css = new Stitched();
  writeExpression(expression, css, numbers, script);
  if (css.text === "") return;
  // The text is ours, so a fault in it is a value that we cannot know and not a broken file.
  const sink = { ...script.sink, problems: [] };
  readStyles({ text: css.text, locate: css.locate, dialect: "css", scoped: false, owner }, sink);
}

function writeExpression(expression: Node | null | undefined, css: Stitched, numbers: Numbers, script: Script): void {
  for (const node of outcomesOf(expression, script)) {
    const text = textOf(node, script);
    const isStyle = text
      ? text.text.includes(":")
      : node.type === "ObjectExpression" || node.type === "ArrayExpression";
    if (!isStyle || script.taken.has(node)) continue;
    script.taken.add(node);
    if (text) {
      css.copy(text);
      css.add(";", text.locate(text.text.length));
    } else if (node.type === "ObjectExpression") writeObject(node, css, numbers, script, "");
    else if (node.type === "ArrayExpression")
      for (const item of node.elements) writeExpression(item, css, numbers, script);
  }
}

function writeObject(object: ObjectExpression, css: Stitched, numbers: Numbers, script: Script, atRule: string): void {
  for (const node of object.properties) {
    if (node.type !== "SpreadElement") continue;
    if (outcomesOf(node, script).some(({ type }) => type === "ObjectExpression"))
      writeExpression(node, css, numbers, script);
    else css.add(`${HOLE};`, fileSpan(node, script).start);
  }
  for (const property of propertiesOf(object)) {
    const name = property.name ?? textOf(property.key, script)?.text ?? HOLE;
    const outcomes = outcomesOf(property.value, script);
    const { start, end } = fileSpan(property.node, script);
    const nested = outcomes.find((node) => node.type === "ObjectExpression");
    if (!nested) writeDeclarations(property, name, css, numbers, script);
    else if (name !== "defaultVariants" && !script.taken.has(nested)) {
      script.taken.add(nested);
      const prelude = atRule ? `${atRule} ${name}` : TRANSPARENT_KEY.test(name) || AT_RULE_MAP.test(name) ? "&" : name;
      css.add(`${prelude.startsWith(":") ? "&" : ""}${prelude.replace(/[{};]/g, "")}{`, start);
      writeObject(nested, css, numbers, script, AT_RULE_MAP.test(name) ? name : "");
      css.add("}", end);
    }
  }
}

function writeDeclarations(
  { node, value }: Property,
  name: string,
  css: Stitched,
  numbers: Numbers,
  script: Script,
): void {
  const property = cssName(name);
  if (!/^[\w\ue000-]+$/.test(property)) return;

  // A constant from elsewhere is a token of the script's own, not a literal at this place.
  const own = outcomesOf(value, script).filter((outcome) => outcome.start >= node.start && outcome.end <= node.end);
  const { start, end } = fileSpan(node, script);
  for (const outcome of own.length > 0 ? own : [value]) {
    const text = textOf(outcome, script);
    css.add(`${property}:`, start);
    if (text && isBalanced(text.text)) css.copy(text);
    else css.add(numberText(outcome, property, numbers), end);
    css.add(";", text ? text.locate(text.text.length) : end);
  }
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

function cssName(key: string): string {
  return key.startsWith("--")
    ? key
    : key.replace(/^ms(?=[A-Z])/, "Ms").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
