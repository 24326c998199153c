import type { FactSink } from "../../model/facts.ts";
import type { Excerpt } from "../css/source.ts";
import type { Binding } from "../elements.ts";
import { parseScript, readBinding } from "./script.ts";
import { skim } from "./skim.ts";

// The doors to the script reader, which parses only text that may hold a style.

const TEMPLATE_TAG = "css|keyframes|createGlobalStyle|injectGlobal|html|tw";
const STYLE_WORD = [
  "(className|class|style|css|sx|tw)=",
  String.raw`(cn|cx|clsx|class[nN]ames|twMerge|twJoin|cva|tv)\(`,
  "styled[.(]",
  String.raw`(${TEMPLATE_TAG})([\x60(]|<(?=[^>]{0,200}>[\x60(]))`,
].join("|");
const STYLE_HINT = new RegExp(String.raw`\b(${STYLE_WORD})|</[a-zA-Z]|/>`);

/** Only a parser can tell a custom property that is set from one in a comment. */
const OTHER_HINT =
  /CSSProperties|@vanilla-extract\/|@Component\(|matchMedia\(|useMediaQuery\(|useTheme\(|<ThemeProvider|\.module\.(s?css|less)|--[a-zA-Z$]|\.style\.\w+ = ["'`]|shortcuts: [[{]/;

function mayHoldStyles(text: string): boolean {
  return STYLE_HINT.test(text) || OTHER_HINT.test(text);
}

/** Returns the script's Lit and Angular templates, for the markup reader. */
export function readScript(source: Excerpt, sink: FactSink): Excerpt[] {
  if (mayHoldStyles(source.text)) return parseScript(source, sink);
  skim(source, sink);
  return [];
}

/** A page's script may hold template tags of the server's, so one that does not parse is skimmed and is no fault. */
export function readEmbeddedScript(source: Excerpt, sink: FactSink): void {
  sink.scripts.push({ start: source.locate(0), end: source.locate(source.text.length) });
  readScript(source, { ...sink, problems: [] });
}

export function readBindings(bindings: readonly Binding[], sink: FactSink): void {
  for (const binding of bindings) {
    if (binding.kind === "variables" || /["'`{]/.test(binding.expression.text)) readBinding(binding, sink);
    else if (binding.kind === "class") binding.draft.list.open = true;
  }
}
