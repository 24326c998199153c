import type { Node } from "../nodes.ts";
import { type Lexer, UNSURE } from "./lexer.ts";
import { other, stringLiteral, templateLiteral } from "./literals.ts";

// TypeScript's types hold no styles, so they are only passed over. Their strings may still name custom properties.

const CLOSERS: ReadonlyMap<string, string> = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const TYPE_OPERATOR =
  /(?:keyof|readonly|unique|infer|asserts|abstract|typeof)[ \t]+(?=[\w$([{])(?!is\b|extends\b)|(?:typeof|new)\b/y;
const PARAMETER_LIST = /\(\s*(?:[)[{/]|\.\.\.|[\w$]+\s*[:,?)])/y;
const BETWEEN_TYPES = /^(?:[,.|&-]|=>|number)$/;

/** Passes over `: Type`, if there is one. */
export function skipAnnotation(lexer: Lexer): void {
  if (lexer.eat(":")) skipType(lexer);
}

export function skipType(lexer: Lexer): void {
  skipUnion(lexer);
  if (lexer.afterNewline || !lexer.eat("extends")) return;
  skipUnion(lexer);
  lexer.expect("?");
  skipType(lexer);
  lexer.expect(":");
  skipType(lexer);
}

function skipUnion(lexer: Lexer): void {
  if (!lexer.eat("|")) lexer.eat("&");
  do skipOperand(lexer);
  while (lexer.eat("|") || lexer.eat("&"));
}

function skipOperand(lexer: Lexer): void {
  while (lexer.word !== "" && lexer.sees(TYPE_OPERATOR)) lexer.next();
  skipTypeParameters(lexer);
  if (lexer.is("(")) {
    const mayBeFunction = lexer.sees(PARAMETER_LIST);
    skipBrackets(lexer);
    if (mayBeFunction && lexer.eat("=>")) skipType(lexer);
  } else if (lexer.word !== "") skipReference(lexer);
  else if (lexer.eat("-") || lexer.is("number")) lexer.expect("number");
  else if (lexer.is("string") || lexer.is("`")) skipToken(lexer);
  else skipBrackets(lexer);
  while (lexer.is("[") && !lexer.afterNewline) skipBrackets(lexer);
}

/** `a.b<T>`, `import("a").b` or `a is T`. */
function skipReference(lexer: Lexer): void {
  if (lexer.eat("import")) skipBrackets(lexer);
  else lexer.next();
  while (lexer.eat(".")) lexer.next();
  if (lexer.afterNewline) return;
  skipTypeParameters(lexer);
  if (lexer.word !== "is") return;
  lexer.next();
  skipType(lexer);
}

/** Passes over `<…>`, if it is here, where nothing else can begin with `<`. */
export function skipTypeParameters(lexer: Lexer): void {
  if (lexer.is("<") && !skipAngles(lexer, true)) throw UNSURE;
}

/** Passes over `<…>`, and says whether it held only what types hold. If not, the `<` is an operator. */
export function skipAngles(lexer: Lexer, isDeclaration: boolean): boolean {
  let [depth, isConditional] = [0, isDeclaration];
  do {
    const { token } = lexer;
    if (token === "<") depth += 1;
    else if (token === ">") depth -= 1;
    else if (token === "extends") isConditional = true;
    else if (token === "?" || token === ":" || token === "=") {
      if (!isConditional) return false;
    } else if (lexer.word === "" && !CLOSERS.has(token) && token !== "string" && token !== "`") {
      if (!BETWEEN_TYPES.test(token)) return false;
    }
    skipToken(lexer);
  } while (depth > 0);
  return true;
}

export function skipBrackets(lexer: Lexer): void {
  const closer = CLOSERS.get(lexer.token);
  if (closer === undefined) throw UNSURE;
  lexer.next();
  while (!lexer.eat(closer)) skipToken(lexer);
}

/** One token, or all that it opens. */
function skipToken(lexer: Lexer): void {
  switch (lexer.token) {
    case "(":
    case "[":
    case "{":
      skipBrackets(lexer);
      break;
    case "string":
      stringLiteral(lexer);
      break;
    case "`":
      templateLiteral(lexer, typeNode);
      break;
    case ")":
    case "]":
    case "}":
    case "/":
    case "end":
      throw UNSURE;
    default:
      lexer.next();
  }
}

function typeNode(lexer: Lexer): Node {
  const { start } = lexer;
  skipType(lexer);
  return other(lexer, start);
}
