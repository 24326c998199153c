import patches from "@csstools/css-syntax-patches-for-csstree" with { type: "json" };
import { type DSNode, definitionSyntax, fork, type Lexer, lexer as unpatched } from "css-tree/dist/csstree.esm";
import known from "mdn-data/css/selectors.json" with { type: "json" };
import { memoize } from "../../model/collections.ts";
import { sharedQuery } from "../../semantic/analysis.ts";
import { Speller } from "../../syntax/values/spelling.ts";

type Definitions = Readonly<Record<string, { readonly syntax: DSNode | null } | undefined>>;

/** Single values that Chromium takes and the grammar lacks, found by trying every keyword on every property. */
const ALSO_TAKEN: Readonly<Record<string, string>> = {
  appearance: "slider-vertical",
  "baseline-shift": "baseline | <number>",
  "overflow-anchor": "visible",
  resize: "auto",
  "ruby-overhang": "none",
  speak: "none | normal | spell-out | digits | literal-punctuation | no-punctuation",
  "text-justify": "distribute",
  "text-spacing-trim": "normal",
  ...Object.fromEntries(["", "-start", "-end"].map((end) => [`animation-range${end}`, "scroll"])),
  ...Object.fromEntries(["x", "y", "r", "rx", "ry", "cx", "cy"].map((name) => [name, "<number>"])),
};

/** The pseudo-classes and pseudo-elements, without their arguments. The four oldest pseudo-elements may have one colon. */
export const PSEUDOS: ReadonlySet<string> = new Set([
  ...Object.keys(known).flatMap((name) => (name.startsWith(":") ? name.replace("()", "") : [])),
  ...[":before", ":after", ":first-line", ":first-letter"],
]);

function lexerOf(): Lexer {
  const patched: Record<string, string> = patches.next.properties;
  const extended = Object.entries(ALSO_TAKEN).map(([name, more]) => [name, `${patched[name] ?? ""} | ${more}`.trim()]);
  const properties = { ...patched, ...Object.fromEntries(extended) };
  const cssWideKeywords = ["initial", "inherit", "unset", "revert", "revert-layer", "revert-rule"];
  return fork({ ...patches.next, properties, cssWideKeywords }).lexer;
}

/** What CSS takes as the value of each property. */
export class Grammar {
  readonly #lexer = lexerOf() as Lexer & {
    properties: Definitions;
    types: Definitions;
    cssWideKeywords: string[];
  };
  readonly properties = new Speller(Object.keys(this.#lexer.properties).filter((name) => !name.startsWith("-")));

  readonly #spellings = Object.keys(this.#lexer.types).flatMap((name) =>
    name.endsWith("()") ? name.slice(0, -2) : [],
  );
  readonly #functionNames = new Set(this.#spellings.map((name) => name.toLowerCase()));
  readonly functions = new Speller(this.#spellings.filter((name) => !name.startsWith("-")));

  hasProperty(name: string): boolean {
    return Object.hasOwn(this.#lexer.properties, name);
  }

  hasPropertyWord(word: string): boolean {
    return Object.keys(this.#lexer.properties).some((name) => name.split("-").includes(word));
  }

  /** The longhands whose names begin with the same word, without the drafts' placeholders. */
  familyOf(property: string): string[] {
    const start = property.replace(/-.*|$/, "-");
    return Object.keys(this.#lexer.properties).filter((name) => name.startsWith(start) && !name.endsWith("-tbd"));
  }

  /** Some, such as `repeat()`, are no type of their own and stand only in a property's syntax. */
  hasFunction(name: string, property: string): boolean {
    return this.#functionNames.has(name) || this.#wordsOf(property).functions.has(name);
  }

  /** False only for a mismatch. A value that the matcher gives up on passes. */
  accepts(property: string, value: string): boolean {
    return this.#verdicts(property)(value);
  }

  readonly #verdicts = memoize((property: string) =>
    memoize(
      (value: string) =>
        this.#lexer.matchProperty(property, value).error?.name !== "SyntaxMatchError" ||
        // The patches follow the drafts, which rename keywords that browsers have shipped. Without them `filter` takes any function.
        (!(property === "filter" && /^[^=]*\([^=]*$/.test(value)) && !unpatched.matchProperty(property, value).error),
    ),
  );

  /** A value that only the drafts give an established property, as `force-hidden` for `visibility`. */
  isDraft(property: string, value: string): boolean {
    return unpatched.matchProperty(property, value).error?.name === "SyntaxMatchError";
  }

  /** The keywords that may stand anywhere in a property's value. */
  keywordsOf(property: string): ReadonlySet<string> {
    return this.#wordsOf(property).keywords;
  }

  readonly #wordsOf = memoize((property: string) => this.#wordsIn([this.#lexer.properties[property]]));

  /** Whether any property takes the word. One that none does may be newer than the grammar. */
  isKeyword(word: string): boolean {
    this.#all ??= this.#wordsIn(Object.values(this.#lexer.properties)).keywords;
    return this.#all.has(word);
  }

  #all: ReadonlySet<string> | undefined;

  #wordsIn(roots: readonly Definitions[string][]): Record<"keywords" | "functions", ReadonlySet<string>> {
    const [keywords, functions, reached] = [new Set(this.#lexer.cssWideKeywords), new Set<string>(), new Set(roots)];
    for (const definition of reached) {
      if (!definition?.syntax) continue;
      definitionSyntax.walk(definition.syntax, (node: DSNode) => {
        if (node.type === "Keyword") keywords.add(node.name.toLowerCase());
        else if (node.type === "Function") functions.add(node.name.toLowerCase());
        else if (node.type === "Type") reached.add(this.#lexer.types[node.name]);
        else if (node.type === "Property") reached.add(this.#lexer.properties[node.name]);
      });
    }
    return { keywords, functions };
  }
}

export const grammarOf = sharedQuery(() => new Grammar());
