import type { Node } from "../nodes.ts";
import { assignment, endsExpression, expression } from "./expressions.ts";
import { type Lexer, UNSURE } from "./lexer.ts";
import { binding, classOf, functionOf, objectExpression, signature, skipDecorators } from "./members.ts";
import { exportDeclaration, importDeclaration } from "./modules.ts";
import { skipAnnotation, skipBrackets, skipType, skipTypeParameters } from "./types.ts";

const ASYNC_FUNCTION = /async[ \t]+function\b/y;
const IMPORT_EXPRESSION = /import\s*[(.]/y;

/** Of its statements a block keeps only its own `return`s. */
export function block(lexer: Lexer): Node {
  const { start } = lexer;
  const body: Node[] = [];
  lexer.expect("{");
  while (!lexer.eat("}")) {
    if (lexer.is("return")) body.push(returnStatement(lexer));
    else statement(lexer);
  }
  return { type: "BlockStatement", start, end: lexer.lastEnd, body };
}

/** ECMAScript §12.10: a semicolon, or a place where one is implied. */
export function endStatement(lexer: Lexer): void {
  if (!lexer.eat(";") && !lexer.afterNewline && !lexer.is("}") && !lexer.is("end")) throw UNSURE;
}

export function statement(lexer: Lexer): void {
  switch (lexer.token) {
    case "const":
    case "let":
    case "var":
      lexer.next();
      if (lexer.is("enum")) statement(lexer);
      else {
        declarators(lexer);
        endStatement(lexer);
      }
      break;
    case "return":
      returnStatement(lexer);
      break;
    case "{":
      block(lexer);
      break;
    case "import":
      if (lexer.sees(IMPORT_EXPRESSION)) expressionStatement(lexer);
      else importDeclaration(lexer);
      break;
    case "export":
      exportDeclaration(lexer);
      break;
    case "function":
    case "class":
    case "@":
      declaration(lexer);
      break;
    case "enum":
      lexer.next();
      lexer.expect("name");
      objectExpression(lexer, false);
      break;
    default:
      if (lexer.word === "async" && lexer.sees(ASYNC_FUNCTION)) declaration(lexer);
      else if (lexer.is("name") || !controlStatement(lexer)) expressionStatement(lexer);
  }
}

/** Says whether there was one. */
function controlStatement(lexer: Lexer): boolean {
  if (lexer.is("if")) ifStatement(lexer);
  else if (lexer.eat("for")) forStatement(lexer);
  else if (lexer.eat("switch")) switchStatement(lexer);
  else if (lexer.eat("try")) {
    block(lexer);
    if (lexer.eat("catch")) {
      if (lexer.is("(")) signature(lexer);
      block(lexer);
    }
    if (lexer.eat("finally")) block(lexer);
  } else if (lexer.eat("while")) {
    condition(lexer);
    statement(lexer);
  } else if (lexer.eat("do")) {
    statement(lexer);
    lexer.expect("while");
    condition(lexer);
    lexer.eat(";");
  } else if (lexer.eat("throw") || lexer.eat("break") || lexer.eat("continue") || lexer.eat("debugger")) {
    if (!endsExpression(lexer)) expression(lexer);
    endStatement(lexer);
  } else return lexer.eat(";");
  return true;
}

function condition(lexer: Lexer): void {
  lexer.expect("(");
  expression(lexer);
  lexer.expect(")");
}

function ifStatement(lexer: Lexer): void {
  while (lexer.eat("if")) {
    condition(lexer);
    statement(lexer);
    if (!lexer.eat("else")) return;
  }
  statement(lexer);
}

function forStatement(lexer: Lexer): void {
  lexer.eat("await");
  lexer.expect("(");
  if (lexer.eat("const") || lexer.eat("let") || lexer.eat("var")) declarators(lexer);
  else if (!lexer.is(";")) expression(lexer);
  if (lexer.word === "of" || lexer.is("in")) {
    lexer.next();
    expression(lexer);
  }
  while (lexer.eat(";")) if (!lexer.is(";") && !lexer.is(")")) expression(lexer);
  lexer.expect(")");
  statement(lexer);
}

function switchStatement(lexer: Lexer): void {
  condition(lexer);
  lexer.expect("{");
  while (!lexer.eat("}")) {
    if (lexer.eat("case")) expression(lexer);
    else if (!lexer.eat("default")) {
      statement(lexer);
      continue;
    }
    lexer.expect(":");
  }
}

function returnStatement(lexer: Lexer): Node {
  const { start } = lexer;
  lexer.next();
  const argument = endsExpression(lexer) ? null : expression(lexer);
  endStatement(lexer);
  return { type: "ReturnStatement", start, end: lexer.lastEnd, argument };
}

function declarators(lexer: Lexer): void {
  do {
    const { start, word: name } = lexer;
    binding(lexer);
    if (!lexer.afterNewline) lexer.eat("!");
    skipAnnotation(lexer);
    const end = lexer.lastEnd;
    const id: Node = name === "" ? { type: "Other", start, end } : { type: "Identifier", start, end, name };
    const init = lexer.eat("=") ? assignment(lexer) : null;
    lexer.listed.push({ type: "VariableDeclarator", start, end: lexer.lastEnd, id, init });
  } while (lexer.eat(","));
}

/** A function or a class, with all that may stand before it. */
function declaration(lexer: Lexer): void {
  const { start } = lexer;
  skipDecorators(lexer);
  while (/^(export|default|abstract|async)$/.test(lexer.word)) lexer.next();
  const type = lexer.is("class") ? "ClassDeclaration" : "FunctionDeclaration";
  const id = lexer.is("class") ? classOf(lexer) : functionOf(lexer);
  lexer.listed.push({ type, start, end: lexer.lastEnd, id });
}

function expressionStatement(lexer: Lexer): void {
  const node = expression(lexer);
  if (node.type !== "Identifier" || lexer.afterNewline || !afterBareName(lexer, node.name)) endStatement(lexer);
}

/** A label, or one of TypeScript's declarations, whose first word is not reserved. Says whether it was either. */
function afterBareName(lexer: Lexer, word: string): boolean {
  if (lexer.eat(":") || (/^(declare|abstract)$/.test(word) && lexer.word !== "")) statement(lexer);
  else if (word === "type" && lexer.eat("name")) {
    skipTypeParameters(lexer);
    lexer.expect("=");
    skipType(lexer);
    endStatement(lexer);
  } else if (word === "interface" && lexer.eat("name")) {
    skipTypeParameters(lexer);
    while (lexer.eat("extends") || lexer.eat(",")) skipType(lexer);
    skipBrackets(lexer);
  } else if (/^(namespace|module)$/.test(word) && (lexer.eat("name") || lexer.eat("string"))) {
    while (lexer.eat(".")) lexer.expect("name");
    block(lexer);
  } else if (word === "global" && lexer.is("{")) block(lexer);
  else return false;
  return true;
}
