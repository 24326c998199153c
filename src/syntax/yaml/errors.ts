import type { Document } from "yaml";
import { isMap, isNode, isScalar } from "yaml";
import * as z from "zod";
import { code, oneLine } from "../../model/message.ts";
import { didYouMean } from "../values/spelling.ts";

export interface Complaint {
  /** Offset in the YAML text. */
  readonly start: number;
  readonly message: string;
}

export function syntaxComplaint(document: Document): Complaint | undefined {
  const [error] = document.errors;
  return error && { start: error.pos[0], message: `it is not valid YAML: ${oneLine(error.message)}` };
}

/** The first thing that a schema refused, at its place in the YAML. */
export function schemaComplaint(error: z.ZodError, document: Document, schema: z.ZodType): Complaint {
  const { path, ...issue } = innermost(error.issues[0] as z.core.$ZodIssue);
  const where = path.filter((step) => typeof step === "string").join(".");
  const node = nearestNode(document, path);
  const start = (isNode(node) ? node.range?.[0] : undefined) ?? 0;
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const known = keysAt(schema, path);
    const hint = didYouMean(key, known) || (known.length > 0 ? `; the keys are ${known.join(", ")}` : "");
    return {
      start: (isNode(pair?.key) ? pair.key.range?.[0] : undefined) ?? start,
      message: `unknown key ${code(key)}${hint}`,
    };
  }
  const written = document.getIn(path);
  const hint =
    issue.code === "invalid_value" && typeof written === "string" ? didYouMean(written, issue.values.map(String)) : "";
  const cause =
    written === undefined && path.length > 0 ? "it is missing" : issue.message.replace(/^Invalid (input|option): /, "");
  return { start, message: `${where ? code(where) : "the file"}: ${oneLine(cause)}${hint}` };
}

/** Of a union's branches, the one that got furthest says the most. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== "invalid_union") return issue;
  const depth = ({ path, code: kind }: z.core.$ZodIssue): number => path.length + (kind === "invalid_type" ? 0 : 0.5);
  const [best] = issue.errors.flat().sort((a, b) => depth(b) - depth(a));
  return best ? innermost({ ...best, path: [...issue.path, ...best.path] }) : issue;
}

function nearestNode(document: Document, path: readonly PropertyKey[]): unknown {
  return path.length === 0
    ? document.contents
    : (document.getIn(path, true) ?? nearestNode(document, path.slice(0, -1)));
}

/** The keys that a schema takes at a path, in any branch of a union. */
function keysAt(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[]): string[] {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodPipe) return keysAt(schema.in, path);
  if (schema instanceof z.ZodUnion) return [...new Set(schema.options.flatMap((option) => keysAt(option, path)))];
  if (schema instanceof z.ZodArray) return keysAt(schema.element, typeof step === "number" ? rest : path);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  if (step === undefined) return Object.keys(schema.shape).filter((key) => key !== "$schema");
  return keysAt(schema.shape[String(step)], rest);
}
