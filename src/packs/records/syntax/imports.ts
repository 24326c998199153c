import type { Node, Program } from "@babel/types";
import type { Problem } from "../../../model/facts.ts";
import { type Excerpt, excerptAt } from "../../../syntax/css/source.ts";
import { frontmatterOf } from "../../../syntax/frontmatter.ts";
import { problemOf } from "../../../syntax/limits.ts";
import { syntaxTreeOf } from "../../../syntax/script/babel.ts";
import { beforeDeadline, startClock, whileBacktracking } from "../../../syntax/script/deadline.ts";
import { isNode } from "../../../syntax/script/tree.ts";
import type { ModuleImport, Reading } from "../model/types.ts";

/** Every module that a script names: by `import`, `export from`, `import()` or `require()`. */
export function readImports(text: string, isComponent: boolean): Reading<ModuleImport[]> {
  const imports: ModuleImport[] = [];
  startClock(text);
  for (const { start, source } of isComponent ? scriptsIn(text) : [{ start: 0, source: text }]) {
    const program = parseInTime(excerptAt(source, start));
    if (!("type" in program)) return { problem: program };
    const waiting: unknown[] = [program];
    while (waiting.length > 0) {
      const node = waiting.pop();
      if (Array.isArray(node)) for (const item of node) waiting.push(item);
      if (!isNode(node)) continue;
      const [literal, typeOnly = false] = namedBy(node) ?? [];
      const specifier = literal && textOf(literal);
      if (literal && specifier)
        imports.push({ specifier, typeOnly, start: start + (literal.start ?? 0), end: start + (literal.end ?? 0) });
      for (const child of Object.values(node)) if (typeof child === "object") waiting.push(child);
    }
  }
  return { value: imports.sort((a, b) => a.start - b.start) };
}

function parseInTime(source: Excerpt): Program | Problem {
  try {
    return beforeDeadline(source, () => whileBacktracking(source, () => syntaxTreeOf(source)));
  } catch (error) {
    if (error instanceof RangeError) return problemOf(error);
    throw error;
  }
}

function textOf(node: Node): string | undefined {
  if (node.type === "StringLiteral") return node.value;
  return node.type === "TemplateLiteral" && node.expressions.length === 0 ? node.quasis[0]?.value.raw : undefined;
}

function namedBy(node: Node): [literal: Node | null | undefined, typeOnly?: boolean] | undefined {
  switch (node.type) {
    case "ImportDeclaration":
    case "ExportNamedDeclaration":
      return [node.source, isType(node) || (node.specifiers.length > 0 && node.specifiers.every(isType))];
    case "ExportAllDeclaration":
      return [node.source, isType(node)];
    case "TSImportType":
      return [node.argument, true];
    case "TSExternalModuleReference":
      return [node.expression];
    case "ImportExpression":
      return [node.source];
    case "CallExpression":
      return node.callee.type === "Identifier" && node.callee.name === "require" ? [node.arguments[0]] : undefined;
    default:
      return undefined;
  }
}

function isType(node: Node): boolean {
  return ("importKind" in node && node.importKind === "type") || ("exportKind" in node && node.exportKind === "type");
}

/** The script blocks of a Vue, Svelte or Astro component. */
function scriptsIn(text: string): { start: number; source: string }[] {
  const fenced = frontmatterOf(text);
  const scripts = fenced?.closed ? [{ start: fenced.start, source: text.slice(fenced.start, fenced.end) }] : [];
  const blocks =
    /<!--[\s\S]*?(?:-->|(?![\s\S]))|^[ \t]*<script\b((?:"[^"\n]*"|[^<>"])*)(?<!\/)>([\s\S]*?)(<\/script|(?![\s\S]))/gm;
  for (const match of text.matchAll(blocks)) {
    const [whole, attributes = "", source, closer = ""] = match;
    if (source !== undefined && !/\btype=["']?(?!module|text\/(java|type)script)\w/.test(attributes))
      scripts.push({ start: match.index + whole.length - closer.length - source.length, source });
  }
  return scripts;
}
