import { parseDocument } from "yaml";
import type * as z from "zod";
import { messageOf, RunError } from "../model/errors.ts";
import { oneLine } from "../model/message.ts";
import { type Complaint, schemaComplaint, syntaxComplaint } from "./yaml-errors.ts";

export interface YamlSource {
  readonly text: string;
  /** `file:line` of an offset in the text. */
  readonly siteOf: (offset: number) => string;
}

/** Parses and validates YAML, or throws an error that names the file, the line and the cause. */
export function readYaml<T>(source: YamlSource, schema: z.ZodType<T>, keysAt: (path: string) => readonly string[]): T {
  const fail = ({ start, message }: Complaint): never => {
    throw new RunError(`${source.siteOf(start)}: ${message}`);
  };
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
