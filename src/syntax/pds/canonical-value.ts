import { isCollection, isMap, isPair, parseDocument } from "yaml";
import type { Json } from "../../model/facts.ts";
import { code, plural } from "../../model/message.ts";

/** Says why some text is outside the canonical subset. */
export class OutsideSubset extends Error {}

const PIECE = /\s*(?:("[^"]*"|'[^']*')|([[\]{},])|([^[\]{},]+))/g;
const KEY = /^([A-Za-z_][\w.-]*):(?: +|$)/;
const DEEPEST = 2;
const LONGEST_VALUE = 20_000;

/** One value of PDS §2 rule 5: a scalar, or a flow collection at most two deep. Every scalar is a string. */
export function parseCanonicalValue(written: string): Json {
  if (written !== written.trim()) throw new OutsideSubset("white space around a value; remove it, or quote the value");
  if (written.length > LONGEST_VALUE)
    throw new OutsideSubset(`a value of more than ${plural(LONGEST_VALUE, "character")}`);
  if (!/^[[{]/.test(written)) return scalar(written);
  // The subset allows plain scalars that YAML does not, such as one with ": " in it, so each is quoted first.
  const document = parseDocument(quoted(written), { schema: "failsafe", prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  if (error?.code === "DUPLICATE_KEY") throw new OutsideSubset("a key stands twice in one map");
  if (error) throw new OutsideSubset(`${code(written, 60)} is not one flow list or map on one line`);
  assertFilled(document.contents);
  return document.toJS();
}

function scalar(written: string): string {
  if (/^["']/.test(written)) {
    const close = written.indexOf(written.charAt(0), 1);
    if (written.includes("\\")) throw new OutsideSubset("an escape; put a double quote inside single quotes");
    if (close === -1) throw new OutsideSubset(`a quote opens in ${code(written, 60)} and never closes`);
    if (close < written.length - 1) throw new OutsideSubset(`text follows the closing quote in ${code(written, 60)}`);
    return written.slice(1, -1);
  }
  const stray = /[,[\]{}#]/.exec(written)?.[0];
  if (stray)
    throw new OutsideSubset(
      `an unquoted ${code(stray)} in ${code(written, 60)}; quote the value, and put a comment on a line of its own`,
    );
  if (/^[|>][+-]?\d?$/.test(written)) throw new OutsideSubset("a block scalar; write the value on one line");
  if (/^[&*!]!?[\w-]/.test(written))
    throw new OutsideSubset(`an anchor, alias or tag in ${code(written, 60)}; quote it if it is text`);
  if (/^[^"]*"$|^[^']*[^s']'$/.test(written))
    throw new OutsideSubset(`a quote closes in ${code(written, 60)} that never opened`);
  return written;
}

function quoted(flow: string): string {
  const open: string[] = [];
  let result = "";
  const pieces = new RegExp(PIECE);
  for (let match = pieces.exec(flow); match; match = pieces.exec(flow)) {
    const [all, inQuotes, mark, plain = ""] = match;
    const key = open.at(-1) === "{" && /[{,]$/.test(result) ? KEY.exec(plain) : null;
    if (key) {
      result += `${JSON.stringify(key[1])}: `;
      pieces.lastIndex = match.index + all.length - plain.length + key[0].length;
    } else if (mark) {
      if (mark === "[" || mark === "{") open.push(mark);
      else if (mark !== ",") open.pop();
      if (open.length > DEEPEST)
        throw new OutsideSubset("a collection nested in two others; the innermost may hold only scalars");
      if (/[,\]}]/.test(mark) && /(,|: )$/.test(result))
        throw new OutsideSubset(`an empty value; write ${code('""')} for one`);
      result += mark;
    } else if (open.length === 0) throw new OutsideSubset(`text follows the closing bracket: ${code(all, 60)}`);
    else result += JSON.stringify(scalar(inQuotes ?? plain.trim()));
  }
  return result;
}

function assertFilled(node: unknown): void {
  for (const item of isCollection(node) ? node.items : []) {
    if (isPair(item) && (item.value === null || !isMap(node)))
      throw new OutsideSubset(`a map entry that is not ${code("key: value")}`);
    assertFilled(isPair(item) ? item.value : item);
  }
}
