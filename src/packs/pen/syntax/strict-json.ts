import type { Json, JsonObject } from "../../../model/facts.ts";
import { type DataNode, DEEPEST_DATA } from "../../../syntax/data-tree.ts";

const [QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, SPACE] = [
  34, 44, 92, 91, 93, 123, 125, 32,
];

/**
 * The fast path for a design of megabytes. The engine validates it and builds the values, and one pass that can
 * trust the text adds the places. Undefined for what is not strict JSON, or nests too deeply.
 */
export function parseStrictJson(text: string): DataNode | undefined {
  let at = 0;

  const peek = (): number => {
    while (text.charCodeAt(at) <= SPACE) at += 1;
    return text.charCodeAt(at);
  };

  const skipString = (): void => {
    for (let slashes = 1; slashes % 2 === 1; ) {
      at = text.indexOf('"', at + 1);
      for (slashes = 0; text.charCodeAt(at - 1 - slashes) === BACKSLASH; ) slashes += 1;
    }
    at += 1;
  };

  /** Steps over the bracket or the comma before an entry, and says whether one follows. */
  const hasEntry = (closer: number): boolean => {
    if (peek() !== closer) at += 1;
    if (peek() !== closer) return true;
    at += 1;
    return false;
  };

  /** A repeated key is placed with the value of its last occurrence, which then replaces it. */
  const place = (value: Json, start: number, depth: number): DataNode => {
    const first = peek();
    if (first === OPEN_OBJECT || first === OPEN_LIST) {
      if (depth >= DEEPEST_DATA) throw new RangeError();
      return first === OPEN_OBJECT ? placeObject(value, start, depth + 1) : placeList(value, start, depth + 1);
    }
    if (first === QUOTE) skipString();
    else {
      let next = first;
      while (next > SPACE && next !== COMMA && next !== CLOSE_LIST && next !== CLOSE_OBJECT)
        next = text.charCodeAt(++at);
    }
    return { value, start, end: at };
  };

  /** The engine keeps keys in order, all but numbers, and its own copy of one is already hashed. */
  const readKey = (expected: string | undefined): string => {
    const from = at;
    skipString();
    const isExpected =
      expected?.length === at - from - 2 && text.startsWith(expected, from + 1) && !expected.includes("\\");
    return isExpected ? expected : JSON.parse(text.slice(from, at));
  };

  const placeObject = (value: Json, start: number, depth: number): DataNode => {
    const members = new Map<string, DataNode>();
    const keys = Object.keys(value ?? {});
    while (hasEntry(CLOSE_OBJECT)) {
      const keyStart = at;
      const key = readKey(keys[members.size]);
      at = text.indexOf(":", at) + 1;
      members.set(key, place((value as JsonObject | null)?.[key] ?? null, keyStart, depth));
    }
    return { value, start, end: at, members };
  };

  const placeList = (value: Json, start: number, depth: number): DataNode => {
    const items: DataNode[] = [];
    while (hasEntry(CLOSE_LIST))
      items.push(place((value as readonly Json[] | null)?.[items.length] ?? null, at, depth));
    return { value, start, end: at, items };
  };

  try {
    const value: Json = JSON.parse(text);
    peek();
    return place(value, at, 0);
  } catch {
    // The tolerant parser names the fault and its place.
    return undefined;
  }
}
