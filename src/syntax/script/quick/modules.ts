import type { Node } from "../nodes.ts";
import { assignment, memberName } from "./expressions.ts";
import type { Lexer } from "./lexer.ts";
import { other, stringLiteral } from "./literals.ts";
import { endStatement, statement } from "./statements.ts";
import { skipBrackets } from "./types.ts";

const EMPTY_BRACES = /\{\s*\}/y;
const TYPE_LIST = /type\s*[{*]/y;

export function importDeclaration(lexer: Lexer): void {
  const { start } = lexer;
  const specifiers: Node[] = [];
  lexer.next();
  while (!lexer.is("string")) {
    const at = lexer.start;
    const bindsName = !/^(type|from)$/.test(lexer.word) && !lexer.sees(EMPTY_BRACES);
    if (lexer.is("{")) skipBrackets(lexer);
    else if (!lexer.eat("*") && !lexer.eat(",")) memberName(lexer);
    if (bindsName) specifiers.push(other(lexer, at));
  }
  const source = stringLiteral(lexer);
  endModuleStatement(lexer);
  lexer.listed.push({ type: "ImportDeclaration", start, end: lexer.lastEnd, source, specifiers });
}

export function exportDeclaration(lexer: Lexer): void {
  lexer.next();
  if (lexer.sees(TYPE_LIST)) lexer.next();
  if (lexer.is("{") || lexer.is("*")) {
    if (!lexer.eat("*")) skipBrackets(lexer);
    else if (lexer.word === "as" && lexer.eat("name")) memberName(lexer);
    if (lexer.word === "from" && lexer.eat("name")) stringLiteral(lexer);
    endModuleStatement(lexer);
    return;
  }
  // After `default` a brace opens an object, and all else reads as it would in a statement.
  if ((lexer.eat("default") || lexer.eat("=")) && lexer.is("{")) {
    assignment(lexer);
    endStatement(lexer);
  } else statement(lexer);
}

function endModuleStatement(lexer: Lexer): void {
  if (/^(with|assert)$/.test(lexer.word) && !lexer.afterNewline) {
    lexer.next();
    skipBrackets(lexer);
  }
  endStatement(lexer);
}
