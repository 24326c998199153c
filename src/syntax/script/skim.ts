import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { Allowance } from "../limits.ts";
import { scanMentions } from "../mentions.ts";

const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]{1,300})["']/g;
const STYLESHEET = /\.(css|scss|sass|less|styl|pcss)(\?.*)?$/i;

export function importKind(specifier: string, bindsNames: boolean): "style" | "script" {
  return STYLESHEET.test(specifier) || (!bindsNames && /\/(css|styles?)$/.test(specifier)) ? "style" : "script";
}

/** The imports and custom property names of a script that is not worth parsing, or does not parse. */
export function skim({ text, locate }: Excerpt, sink: FactSink): void {
  scanMentions(text, sink);
  const imports = new Allowance(100_000, "imports");
  for (const { 0: statement, 1: specifier = "", index } of text.matchAll(IMPORT)) {
    imports.use(1, locate(index));
    sink.imports.push({
      specifier,
      kind: importKind(specifier, !/^import\s*["']/.test(statement)),
      start: locate(index),
    });
  }
}
