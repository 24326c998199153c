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

/** Where the drafts take more than any browser does, and authors write it by mistake. Grid lanes do repeat intrinsic sizes. */
const SHIPPED = {
  properties: {
    "box-shadow": "none | <shadow>#",
    "text-shadow": "none | [ <color>? && [ <length>{2} <length [0,∞]>? ] ]#",
  },
  types: {
    "auto-repeat":
      "repeat( [ auto-fill | auto-fit ] , [ <line-names>? [ <fixed-size> | auto | min-content | max-content | " +
      "fit-content( <length-percentage> ) ] ]+ <line-names>? )",
  },
};

/** A negative number, or a bare zero. */
const LEAST = /(?<![\w.#%)-])(-(?=[\d.])|0(?![\w.%]))/g;

/** The pseudo-classes and pseudo-elements, without their arguments. The four oldest pseudo-elements may have one colon. */
export const PSEUDOS: ReadonlySet<string> = new Set([
  ...Object.keys(known).flatMap((name) => (name.startsWith(":") ? name.replace("()", "") : [])),
  ...[":before", ":after", ":first-line", ":first-letter"],
]);

function lexerOf(): Lexer {
  const patched: Record<string, string> = patches.next.properties;
  const extended = Object.entries(ALSO_TAKEN).map(([name, more]) => [name, `${patched[name] ?? ""} | ${more}`.trim()]);
  const properties = { ...patched, ...Object.fromEntries(extended), ...SHIPPED.properties };
  const types = { ...patches.next.types, ...SHIPPED.types };
  const cssWideKeywords = ["initial", "inherit", "unset", "revert", "revert-layer", "revert-rule"];
  return fork({ ...patches.next, properties, types, cssWideKeywords }).lexer;
}

/** What CSS takes as the value of each property. */
export class Grammar {
  readonly #lexer = lexerOf() as Lexer & {
    properties: Definitions;
    types: Definitions;
    cssWideKeywords: string[];
    units: Readonly<Record<string, readonly string[]>>;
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

  /** Those, in lower case. */
  functionsFor(property: string): string[] {
    return [...new Set([...this.#functionNames, ...this.#wordsOf(property).functions])];
  }

  /** False only for a mismatch. A value that the matcher gives up on passes. */
  accepts(property: string, value: string): boolean {
    return this.#verdicts(property)(value);
  }

  readonly #verdicts = memoize((property: string) =>
    memoize((value: string) => this.#matches(property, value) || this.#isOlder(property, value)),
  );

  #matches(property: string, value: string): boolean {
    return this.#lexer.matchProperty(property, value).error?.name !== "SyntaxMatchError";
  }

  /** The patches follow the drafts, which rename keywords that browsers have shipped. Without them, few numbers have a range and `filter` takes any function. */
  #isOlder(property: string, value: string): boolean {
    if ((property === "filter" && /^[^=]*\([^=]*$/.test(value)) || unpatched.matchProperty(property, value).error)
      return false;
    return !this.isOutOfRange(property, value);
  }

  /** Whether a value that does not match would, were its numbers all positive. */
  isOutOfRange(property: string, value: string): boolean {
    return ["0", "1"].some((zero) => {
      const raised = value.replace(LEAST, (least) => (least === "0" ? zero : ""));
      return raised !== value && this.#matches(property, raised);
    });
  }

  /** What a unit measures: `length`, `angle`, `time` and so on. */
  dimensionOf(unit: string): string | undefined {
    return Object.entries(this.#lexer.units).find(([, units]) => units.includes(unit))?.[0];
  }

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

/** Box alignment has its own words for the sides. */
export function alignmentFor(word: string): string {
  return /^(top|left)$/.test(word)
    ? "start"
    : /^(bottom|right)$/.test(word)
      ? "end"
      : word === "middle"
        ? "center"
        : word;
}
