import { parseDocument } from "yaml";
import type * as z from "zod";
import { messageOf, RunError } from "../model/errors.ts";
import { oneLine, plural } from "../model/message.ts";
import { type Complaint, schemaComplaint, syntaxComplaint } from "./yaml-errors.ts";

export interface YamlSource {
  readonly text: string;
  /** `file:line` of an offset in the text. */
  readonly siteOf: (offset: number) => string;
}

const LONGEST_YAML = 1024 * 1024;
/** The library compares each key of a map with every other. */
const MOST_KEYS = 10_000;

/** Parses and validates YAML, or throws an error that names the file, the line and the cause. */
export function readYaml<T>(source: YamlSource, schema: z.ZodType<T>, keysAt: (path: string) => readonly string[]): T {
  const fail = ({ start, message }: Complaint): never => {
    throw new RunError(`${source.siteOf(start)}: ${message}`);
  };
  if (source.text.length > LONGEST_YAML) fail({ start: 0, message: "it is over 1 MB" });
  if ((source.text.match(/:(\s|$)/g)?.length ?? 0) > MOST_KEYS)
    fail({ start: 0, message: `it has more than ${plural(MOST_KEYS, "key")}` });
  let document: ReturnType<typeof parseDocument>;
  let data: unknown;
  try {
    document = parseDocument(source.text, { prettyErrors: false, logLevel: "error" });
    data = document.errors.length > 0 ? undefined : document.toJS();
  } catch (error) {
    // Too many aliases, one that names no anchor, or nesting past the stack.
    return fail({ start: 0, message: `it cannot be read: ${oneLine(messageOf(error))}` });
  }
  const syntax = syntaxComplaint(document);
  if (syntax) fail(syntax);
  const result = schema.safeParse(data ?? {});
  return result.success ? result.data : fail(schemaComplaint(result.error, document, keysAt));
}
