import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import type { Binding } from "../elements.ts";
import { skim } from "./skim.ts";

/** The doors to the script reader. They load its parser only for text that may hold a style. */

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
export async function readScript(source: Excerpt, sink: FactSink): Promise<Excerpt[]> {
  if (STYLE_HINT.test(source.text)) return (await import("./script.ts")).parseScript(source, sink);
  skim(source, sink);
  return [];
}

/** A page's script may hold template tags of the server's, so one that does not parse is skimmed and is no fault. */
export async function readEmbeddedScript(source: Excerpt, sink: FactSink): Promise<void> {
  await readScript(source, { ...sink, problems: [] });
}

export async function readBindings(bindings: readonly Binding[], sink: FactSink): Promise<void> {
  const telling = bindings.filter(({ kind, expression }) => kind === "variables" || /["'`{]/.test(expression.text));
  if (telling.length === 0) return;
  const { readBinding } = await import("./script.ts");
  for (const binding of telling) readBinding(binding, sink);
}
