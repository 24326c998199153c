import { memoize } from "../../model/collections.ts";
import type { FactSink } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { Excerpt } from "../css/source.ts";
import { SETS_CLASSES } from "./dom-classes.ts";
import { COLOR_UTILITY } from "./loose-strings.ts";
import { parseScript, type ScriptReader } from "./script.ts";
import { skim } from "./skim.ts";
import type { Script } from "./syntax.ts";

// The doors to the script reader, which parses only text that may hold a style.

const TEMPLATE_TAG = "css|keyframes|createGlobalStyle|injectGlobal|html|tw";
const STYLE_WORD = [
  "(className|class|style|css|sx|tw)=",
  String.raw`(cn|cx|clsx|class[nN]ames|twMerge|twJoin|cva|tv)(\(| as )`,
  "styled[.(]",
  String.raw`(${TEMPLATE_TAG})([\x60(]|<(?=[^>]{0,200}>[\x60(]))`,
].join("|");
const STYLE_HINT = new RegExp(String.raw`\b(${STYLE_WORD})|</[a-zA-Z]|/>`);

/** Only a parser can tell a custom property that is set from one in a comment. */
const OTHER_HINT =
  /CSSProperties|@vanilla-extract\/|@Component\(|matchMedia\(|useMediaQuery\(|useTheme\(|<ThemeProvider|\.module\.(s?css|less)|--[a-zA-Z$]|\.style\.\w+ = ["'`]|shortcuts: [[{]/;

/** The dashes of such a name are in its expression. */
const SETS_ENDING = /setProperty\(\s*(?:`\$\{[\w.]+\}|[\w.]+ ?\+ ?["'])(-?\w[\w-]*)["'`]/g;

/** A component may render its content and no tag. */
const HANDS_ON = /(return|\?) children\b(?!\.)/;

function mayHoldStyles(text: string): boolean {
  return [STYLE_HINT, HANDS_ON, OTHER_HINT, COLOR_UTILITY, SETS_CLASSES].some((hint) => hint.test(text));
}

/** Returns the script's Lit and Angular templates, for the markup reader. */
export function readScript(source: Excerpt, sink: FactSink): Excerpt[] {
  for (const [, ending] of source.text.matchAll(SETS_ENDING)) sink.mentions.set.push(`--${HOLE}${ending}`);
  if (mayHoldStyles(source.text)) return parseScript(source, sink)?.read() ?? [];
  skim(source, sink);
  return [];
}

/** The scripts of a page or a component. One may hold template tags of the server's, so it is no fault if it does not parse. */
export class EmbeddedScripts {
  readonly #sources: readonly Excerpt[];
  readonly #sink: FactSink;
  readonly #setByTemplate: ReadonlySet<string> | undefined;
  readonly #parsed = new Map<Excerpt, ScriptReader | undefined>();
  readonly #wordsOf = memoize(({ text }: Excerpt) => new Set(text.match(/[\w$]+/g)));

  constructor(sources: readonly Excerpt[], sink: FactSink, setByTemplate?: ReadonlySet<string>) {
    this.#setByTemplate = setByTemplate;
    this.#sources = sources;
    this.#sink = { ...sink, problems: [] };
  }

  /** Those that may declare a name which the template reads. */
  readonly declaring = memoize((name: string): Script[] =>
    this.#sources.flatMap((source) => (this.#wordsOf(source).has(name) && this.#parse(source)?.script) || []),
  );

  read(): void {
    for (const source of this.#sources) {
      this.#sink.scripts.push({ start: source.locate(0), end: source.locate(source.text.length) });
      if (this.#parsed.has(source)) this.#parsed.get(source)?.read();
      else readScript(source, this.#sink);
    }
  }

  #parse(source: Excerpt): ScriptReader | undefined {
    if (!this.#parsed.has(source)) this.#parsed.set(source, parseScript(source, this.#sink, this.#setByTemplate));
    return this.#parsed.get(source);
  }
}
