import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import type { Binding } from "../elements.ts";
import { parseScript, readBinding } from "./script.ts";
import { skim } from "./skim.ts";

// The doors to the script reader, which parses only text that may hold a style.

const STYLE_HINT = new RegExp(
  [
    String.raw`\b(className|class|style|css|sx|tw)=`,
    String.raw`\b(cn|cx|clsx|class[nN]ames|twMerge|twJoin|cva|tv)\(`,
    String.raw`\bstyled[.(]`,
    String.raw`\b(css|keyframes|createGlobalStyle|injectGlobal|html|tw)(<[^>]{0,200}>)?[\x60(]`,
    "@vanilla-extract/|CSSProperties|</[a-z]|/>",
  ].join("|"),
);

/** Returns the script's Lit templates, for the markup reader. */
export function readScript(source: Excerpt, sink: FactSink): Excerpt[] {
  if (STYLE_HINT.test(source.text)) return parseScript(source, sink);
  skim(source, sink);
  return [];
}

/** A page's script may hold template tags of the server's, so one that does not parse is skimmed and is no fault. */
export function readEmbeddedScript(source: Excerpt, sink: FactSink): void {
  readScript(source, { ...sink, problems: [] });
}

export function readBindings(bindings: readonly Binding[], sink: FactSink): void {
  for (const binding of bindings)
    if (binding.kind === "variables" || /["'`{]/.test(binding.expression.text)) readBinding(binding, sink);
}
