// Most of a stylesheet is items that every dialect reads alike, with no comment, escape, url or interpolation in them.
// A pattern takes one of those in a step. A property test holds the result to that of the tokenizer.

const SPACE = String.raw`[ \t\r\n]`;
const RUN = String.raw`[\w \t\r\n.,%#+*$-]*`;
const SLASH = "/(?![*/])";
const run = (...others: string[]): string => `${RUN}(?:(?:${[SLASH, ...others].join("|")})${RUN}){0,40}`;
const brackets = (inside: string): string => String.raw`(?<![uU][rR][lL])\(${inside}\)`;
const VALUE = run(brackets(run(brackets(run(brackets(run()))))));

/** The property, the colon with its space, the value with its space, and `!important`. */
export const PLAIN_DECLARATION = new RegExp(
  String.raw`${SPACE}*((?:--\w|-?[a-zA-Z])[\w-]*)(:${SPACE}*(?=[\w.#+$-]))(${VALUE})(!important)?(?:;|${SPACE}*(?=\})|$)`,
  "y",
);

const NAME = String.raw`[a-zA-Z][\w-]*(?![\w-])`;
const ATTRIBUTE = String.raw`\[${NAME}(?:[~|^$*]?=(?:${NAME}|"[\w .-]*"))?\]`;
const PART = `(?:[.#]|::?-?)${NAME}|${ATTRIBUTE}`;
const COMPOUND = String.raw`(?:${NAME}|\*|(?=[.#:[]))(?:${PART}|:not\((?:${PART})\)){0,20}`;
const SELECTOR = `${COMPOUND}(?: (?:[>+~] )?${COMPOUND}){0,20}`;

/** Selectors that are already spaced as the reader would space them, and then the brace. */
export const PLAIN_PRELUDE = new RegExp(String.raw`${SPACE}*(${SELECTOR}(?:,${SPACE}*${SELECTOR}){0,20})( ?\{)`, "y");
