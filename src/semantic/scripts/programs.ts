import type { Expression, Node, Program } from "@babel/types";
import type { Links, Span } from "../../model/facts.ts";
import { withLineFeeds } from "../../model/lines.ts";
import { excerptAt } from "../../syntax/css/source.ts";
import { expressionTreeOf, syntaxTreeOf } from "../../syntax/script/babel.ts";
import { withinDeadline } from "../../syntax/script/deadline.ts";
import { linksIn } from "../../syntax/script/links.ts";
import { nodesIn } from "../../syntax/script/tree.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { sharedQuery } from "../analysis.ts";

const LONGEST_EVALUATED = 1_000_000;

/** The file's script, with all else blanked, so that offsets in the tree are offsets in the file. */
function scriptTextOf({ path, text, facts }: SourceFile): string | undefined {
  if (/\.[cm]?[jt]sx?$/i.test(path)) return text;
  let script = "";
  for (const { start, end } of facts.scripts.toSorted((a, b) => a.start - b.start))
    script = `${script.padEnd(start)}${text.slice(start, end)}\n;`;
  return facts.scripts.length > 0 ? script : undefined;
}

function parsed(file: SourceFile): Program | undefined {
  const text = scriptTextOf(file);
  if (text === undefined || text.length > LONGEST_EVALUATED) return undefined;
  const tree = withinDeadline(text, () => syntaxTreeOf(excerptAt(withLineFeeds(text), 0)));
  return tree && "type" in tree ? tree : undefined;
}

/**
 * A file's syntax tree. Few files are ever asked for, so parsing those again costs less than keeping the expressions of
 * every script among its facts.
 */
export const programOf = sharedQuery((file: SourceFile): Program | undefined => {
  const program = parsed(file);
  // Lines and columns are half of its size, and only offsets are read.
  for (const node of program ? nodesIn(program, (each): each is Node => Boolean(each.loc)) : []) node.loc = null;
  return program;
});

/** Also of a script that was only skimmed. */
export const linksOf = sharedQuery((file: SourceFile): readonly Links[] => {
  const { links, imports } = file.facts;
  const program = links.length > 0 || imports.length === 0 ? undefined : parsed(file);
  return program ? [linksIn(program)] : links;
});

/** An expression that stands outside the file's script, or is all that the file holds. */
export function expressionIn({ text: whole }: SourceFile, { start, end }: Span): Expression | undefined {
  const text = whole.slice(start, end);
  return withinDeadline(text, () => expressionTreeOf(text, start));
}
