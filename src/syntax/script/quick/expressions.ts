import type { Node } from "../nodes.ts";
import { type Lexer, UNSURE } from "./lexer.ts";
import { other, templateLiteral } from "./literals.ts";
import { primary } from "./primaries.ts";
import { skipAngles, skipType, skipTypeParameters } from "./types.ts";

/** ECMAScript §13.6 to §13.13, loosest first. */
const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  "?? ||,&&,|,^,&,== != === !==,< > <= >= in instanceof,<< >> >>>,+ -,* / %,**"
    .split(",")
    .flatMap((marks, index) => marks.split(" ").map((mark): [string, number] => [mark, index + 1])),
);
const RELATIONAL = 7;
const ASSIGNS: ReadonlySet<string> = new Set("= += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=".split(" "));
/** No expression begins with one of these. */
const ENDS_EXPRESSION: ReadonlySet<string> = new Set(") ] } , ; : = end".split(" "));

export function expression(lexer: Lexer): Node {
  const { start } = lexer;
  const first = assignment(lexer);
  if (!lexer.is(",")) return first;
  while (lexer.eat(",")) assignment(lexer);
  return other(lexer, start);
}

export function assignment(lexer: Lexer): Node {
  const { start } = lexer;
  if (lexer.eat("yield")) {
    if (lexer.eat("*") || !endsExpression(lexer)) assignment(lexer);
    return other(lexer, start);
  }
  const left = binary(lexer, start, unary(lexer), 0);
  // A `?` that nothing follows marks a parameter as optional, in what is yet to turn out to be an arrow function.
  if (lexer.eat("?") && !ENDS_EXPRESSION.has(lexer.token)) {
    const consequent = assignment(lexer);
    lexer.expect(":");
    const alternate = assignment(lexer);
    return { type: "ConditionalExpression", start, end: lexer.lastEnd, consequent, alternate };
  }
  if (lexer.text.charCodeAt(lexer.end - 1) !== 0x3d || !ASSIGNS.has(lexer.token)) return left;
  lexer.next();
  assignment(lexer);
  return { type: "AssignmentExpression", start, end: lexer.lastEnd };
}

export function endsExpression(lexer: Lexer): boolean {
  return lexer.afterNewline || ENDS_EXPRESSION.has(lexer.token);
}

/** Takes the operators that bind tighter than `floor`. */
function binary(lexer: Lexer, start: number, first: Node, floor: number): Node {
  let left = first;
  for (;;) {
    if (lexer.is("<") || lexer.is(">")) lexer.takeOperator();
    const operator = lexer.token;
    if (operator === "name" && (lexer.word === "as" || lexer.word === "satisfies") && !lexer.afterNewline) {
      if (floor >= RELATIONAL) return left;
      lexer.next();
      skipType(lexer);
      left = { type: "TSAsExpression", start, end: lexer.lastEnd, expression: left };
      continue;
    }
    const precedence = PRECEDENCE.get(operator) ?? 0;
    if (precedence <= floor) return left;
    lexer.next();
    const right = binary(lexer, lexer.start, unary(lexer), precedence);
    const type = precedence <= 2 ? "LogicalExpression" : "BinaryExpression";
    left = { type, start, end: lexer.lastEnd, operator, left, right };
  }
}

function unary(lexer: Lexer): Node {
  const { start, token: operator } = lexer;
  switch (operator) {
    case "!":
    case "-":
    case "+":
    case "~":
    case "++":
    case "--":
    case "typeof":
    case "void":
    case "delete":
    case "await": {
      lexer.next();
      const argument = unary(lexer);
      return { type: "UnaryExpression", start, end: lexer.lastEnd, operator, argument };
    }
  }
  const operand = chain(lexer, true);
  return !lexer.afterNewline && (lexer.eat("++") || lexer.eat("--")) ? other(lexer, start) : operand;
}

/** A primary expression with its members, tags and, unless it follows `new`, its calls. */
export function chain(lexer: Lexer, takesCalls: boolean): Node {
  const { start } = lexer;
  let node = primary(lexer);
  if (node.type === "ArrowFunctionExpression" && node.end === lexer.lastEnd) return node;
  // The readers follow no chain past a `?.`.
  let isOptional = false;
  for (;;) {
    const next = link(lexer, start, node, takesCalls);
    if (next) {
      node = isOptional && next.type !== "TSNonNullExpression" ? other(lexer, start) : next;
      if (node.type === "CallExpression" || node.type === "TaggedTemplateExpression") lexer.listed.push(node);
    } else if (lexer.eat("?.")) {
      isOptional = true;
      skipTypeParameters(lexer);
      if (!lexer.is("(") && !lexer.is("[")) memberName(lexer);
      node = other(lexer, start);
    } else return node;
  }
}

function link(lexer: Lexer, start: number, object: Node, takesCalls: boolean): Node | undefined {
  switch (lexer.token) {
    case ".": {
      lexer.next();
      const property = memberName(lexer);
      return { type: "MemberExpression", start, end: lexer.lastEnd, object, property, computed: false };
    }
    case "[": {
      lexer.next();
      const property = expression(lexer);
      lexer.expect("]");
      return { type: "MemberExpression", start, end: lexer.lastEnd, object, property, computed: true };
    }
    case "(": {
      if (!takesCalls) return undefined;
      const args = argumentsOf(lexer);
      return { type: "CallExpression", start, end: lexer.lastEnd, callee: object, arguments: args };
    }
    case "`": {
      const quasi = templateLiteral(lexer, expression);
      return { type: "TaggedTemplateExpression", start, end: lexer.lastEnd, tag: object, quasi };
    }
    case "!":
      if (lexer.afterNewline) return undefined;
      lexer.next();
      return { type: "TSNonNullExpression", start, end: lexer.lastEnd, expression: object };
    case "<":
      if (!lexer.attempt(typeArguments)) return undefined;
      if (lexer.is("`") || (lexer.is("(") && takesCalls)) return link(lexer, start, object, takesCalls);
      return { type: "TSInstantiationExpression", start, end: lexer.lastEnd, expression: object };
    default:
      return undefined;
  }
}

function typeArguments(lexer: Lexer): boolean {
  if (!skipAngles(lexer, false)) return false;
  // In `a < b >= c` the last sign is no assignment.
  return lexer.is("(") || lexer.is("`") || (endsExpression(lexer) && !lexer.is("="));
}

/** Any word, or a private name. */
export function memberName(lexer: Lexer): Node {
  const { start, end, word: name } = lexer;
  if (name === "" && !lexer.is("#name")) throw UNSURE;
  lexer.next();
  return name === "" ? other(lexer, start) : { type: "Identifier", start, end, name };
}

export function argumentsOf(lexer: Lexer): Node[] {
  const nodes: Node[] = [];
  lexer.expect("(");
  while (!lexer.eat(")")) {
    nodes.push(listItem(lexer));
    if (!lexer.is(")")) lexer.expect(",");
  }
  return nodes;
}

export function listItem(lexer: Lexer): Node {
  const { start } = lexer;
  if (!lexer.eat("...")) return assignment(lexer);
  const argument = assignment(lexer);
  return { type: "SpreadElement", start, end: lexer.lastEnd, argument };
}
