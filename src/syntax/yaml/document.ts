import { parseDocument } from "yaml";
import type * as z from "zod";
import { messageOf, RunError } from "../../model/errors.ts";
import { withLineFeeds } from "../../model/lines.ts";
import { oneLine, plural } from "../../model/message.ts";
import { type Complaint, schemaComplaint, syntaxComplaint } from "./errors.ts";

export interface YamlSource {
  readonly text: string;
  /** `file:line` of an offset in the text. */
  readonly siteOf: (offset: number) => string;
}

const LONGEST_YAML = 1024 * 1024;
/** The library compares each key of a map with every other. */
const MOST_KEYS = 10_000;
/** It also searches the whole document for the anchor of each. */
const MOST_ALIASES = 1000;

/** Parses and validates YAML, or throws an error that names the file, the line and the cause. */
export function readYaml<T>(source: YamlSource, schema: z.ZodType<T>): T {
  const fail = ({ start, message }: Complaint): never => {
    throw new RunError(`${source.siteOf(start)}: ${message}`);
  };
  if (source.text.length > LONGEST_YAML) fail({ start: 0, message: "it is over 1 MB" });
  const countOf = (pattern: RegExp): number => source.text.match(pattern)?.length ?? 0;
  // Within braces a key needs no colon.
  if (countOf(source.text.includes("{") ? /[:?](\s|$)|,/g : /[:?](\s|$)/g) > MOST_KEYS)
    fail({ start: 0, message: `it has more than ${plural(MOST_KEYS, "key")}` });
  if (source.text.includes("&") && countOf(/[\s[,]\*/g) > MOST_ALIASES)
    fail({ start: 0, message: `it has more than ${plural(MOST_ALIASES, "alias", "aliases")}` });
  let document: ReturnType<typeof parseDocument>;
  let data: unknown;
  try {
    document = parseDocument(withLineFeeds(source.text), { prettyErrors: false, logLevel: "error" });
    data = document.errors.length > 0 ? undefined : document.toJS();
  } catch (error) {
    // Too many aliases, one that names no anchor, or nesting past the stack.
    return fail({ start: 0, message: `it cannot be read: ${oneLine(messageOf(error))}` });
  }
  const overflow = document.errors.find(({ code }) => code === "RESOURCE_EXHAUSTION");
  if (overflow) fail({ start: overflow.pos[0], message: "it nests too deeply to be read" });
  const syntax = syntaxComplaint(document);
  if (syntax) fail(syntax);
  const result = schema.safeParse(data ?? {});
  return result.success ? result.data : fail(schemaComplaint(result.error, document, schema));
}
