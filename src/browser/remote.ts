import type { Protocol } from "puppeteer-core";

/** A value from the page, with each element replaced by the browser's id for it. */
export type Remote<T> = T extends Element ? number : T extends object ? { [Key in keyof T]: Remote<T[Key]> } : T;

/** A value that occurs twice is written out once, and after that named by a reference. */
export function revive(
  serialized: Protocol.Runtime.DeepSerializedValue | undefined,
  seen: Map<number, unknown>,
): unknown {
  if (!serialized) return undefined;
  const { type, value, weakLocalObjectReference: reference } = serialized;
  if (reference !== undefined && value === undefined) return seen.get(reference);
  type Member = Protocol.Runtime.DeepSerializedValue;
  let result: unknown = type === "number" ? Number(value) : value;
  if (type === "node") result = value.backendNodeId;
  if (type === "array") result = value.map((item: Member) => revive(item, seen));
  if (type === "object")
    result = Object.fromEntries(value.map(([key, member]: [string, Member]) => [key, revive(member, seen)]));
  if (reference !== undefined) seen.set(reference, result);
  return result;
}
