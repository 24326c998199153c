import type { Node } from "../nodes.ts";
import { argumentsOf, assignment, chain, expression, listItem, memberName } from "./expressions.ts";
import { jsxElement } from "./jsx.ts";
import { type Lexer, UNSURE } from "./lexer.ts";
import { numericLiteral, other, regularExpression, stringLiteral, templateLiteral } from "./literals.ts";
import { classOf, functionOf, objectExpression } from "./members.ts";
import { block } from "./statements.ts";
import { skipAnnotation, skipType, skipTypeParameters } from "./types.ts";

/** No tag begins so. */
const TYPE_PARAMETERS = /<\s*(?:const\s+)?[\w$]+\s*(?:[,=]|extends\s+[^\s=>/])/y;
const MAY_BE_PARAMETER = /^(Identifier|ObjectExpression|ArrayExpression|AssignmentExpression|SpreadElement)$/;

export function primary(lexer: Lexer): Node {
  const { start } = lexer;
  switch (lexer.token) {
    case "name":
      return afterName(lexer);
    case "string":
      return stringLiteral(lexer);
    case "(":
      return parenthesised(lexer, start, false);
    case "{":
      return objectExpression(lexer, true);
    case "[":
      return arrayExpression(lexer);
    case "number":
      return numericLiteral(lexer);
    case "`":
      return templateLiteral(lexer, expression);
    case "<":
      return lexer.sees(TYPE_PARAMETERS) ? parenthesised(lexer, start, true) : jsxElement(lexer);
    case "/":
    case "/=":
      return regularExpression(lexer);
    case "function":
      functionOf(lexer);
      break;
    case "class":
      classOf(lexer);
      break;
    case "new":
      lexer.next();
      if (lexer.eat(".")) memberName(lexer);
      else chain(lexer, false);
      if (lexer.is("(")) argumentsOf(lexer);
      break;
    case "import":
      lexer.next();
      if (lexer.eat(".")) memberName(lexer);
      break;
    case "this":
    case "null":
    case "true":
    case "false":
    case "super":
    case "#name":
      lexer.next();
      break;
    default:
      throw UNSURE;
  }
  return other(lexer, start);
}

function afterName(lexer: Lexer): Node {
  const { start, end, word: name } = lexer;
  lexer.next();
  if (name === "async" && !lexer.afterNewline) {
    if (lexer.is("(") || lexer.is("<")) return parenthesised(lexer, start, true);
    if (lexer.is("function")) return primary(lexer);
    if (lexer.eat("name")) return arrow(lexer, start);
  }
  return lexer.is("=>") ? arrow(lexer, start) : { type: "Identifier", start, end, name };
}

function arrow(lexer: Lexer, start: number): Node {
  lexer.expect("=>");
  const body = lexer.is("{") ? block(lexer) : assignment(lexer);
  return { type: "ArrowFunctionExpression", start, end: lexer.lastEnd, body };
}

/** Parameters are read as expressions, so that nothing is read twice when an arrow turns up after them. */
function parenthesised(lexer: Lexer, start: number, isKnownArrow: boolean): Node {
  const items: Node[] = [];
  const firstListed = lexer.listed.length;
  let isArrow = isKnownArrow;
  skipTypeParameters(lexer);
  lexer.expect("(");
  while (!lexer.eat(")")) {
    items.push(listItem(lexer));
    if (lexer.is(":")) {
      isArrow = true;
      skipAnnotation(lexer);
      if (lexer.eat("=")) assignment(lexer);
    }
    if (!lexer.is(")")) lexer.expect(",");
  }
  const [only] = items;
  if (isArrow || !only) skipAnnotation(lexer);
  else if (!lexer.is("=>") && !(lexer.is(":") && MAY_BE_PARAMETER.test(only.type) && lexer.attempt(returnType)))
    return items.length === 1 ? only : other(lexer, start);
  // `({ theme }) => …` makes no object.
  if (items.some(({ type }) => type === "ObjectExpression")) {
    const patterns = new Set(items);
    for (const node of lexer.listed.splice(firstListed)) if (!patterns.has(node)) lexer.listed.push(node);
  }
  return arrow(lexer, start);
}

function returnType(lexer: Lexer): boolean {
  lexer.next();
  skipType(lexer);
  return lexer.is("=>");
}

export function arrayExpression(lexer: Lexer): Node {
  const { start } = lexer;
  const elements: (Node | null)[] = [];
  lexer.expect("[");
  while (!lexer.eat("]")) {
    elements.push(lexer.is(",") ? null : listItem(lexer));
    if (!lexer.is("]")) lexer.expect(",");
  }
  return { type: "ArrayExpression", start, end: lexer.lastEnd, elements };
}
