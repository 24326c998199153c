import type { FactSink, Import } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import { Allowance } from "../limits.ts";
import { scanCode } from "../mentions.ts";

const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]{1,300})["']/g;
/** A comment, or an import of types. */
const BRINGS_NOTHING = /^\s*(\/\/|\/?\*|(import|export) type\b)/;
const LONGEST_LOOK_BACK = 200;
const STYLESHEET = /\.(css|scss|sass|less|styl|pcss)(\?.*)?$/i;

export function importOf(specifier: string, bindsNames: boolean, start: number): Import {
  const isStyle = STYLESHEET.test(specifier) || (!bindsNames && /\/(css|styles?)$/.test(specifier));
  return { specifier, kind: isStyle ? "style" : "script", start, rule: bindsNames ? undefined : "effect" };
}

/** The imports and custom property names of a script that is not worth parsing, or does not parse. */
export function skim({ text, locate }: Excerpt, sink: FactSink): void {
  scanCode(text, sink);
  const imports = new Allowance(100_000, "imports");
  for (const { 0: statement, 1: specifier = "", index } of text.matchAll(IMPORT)) {
    imports.use(1, locate(index));
    const line = text.slice(Math.max(0, index - LONGEST_LOOK_BACK), index).replace(/.*\n/s, "");
    if (BRINGS_NOTHING.test(line)) continue;
    sink.imports.push(importOf(specifier, !/^import\s*["']/.test(statement), locate(index)));
  }
}
