/** The end of the JavaScript expression that opens with `{` or a backtick at `from`, or -1 if it never closes. */
export function expressionEnd(text: string, from: number): number {
  const open: string[] = [];
  for (let at = from; at < text.length; at += 1) {
    const character = text[at] ?? "";
    if (character === "\\") at += 1;
    else if (open.at(-1) === "`") {
      if (character === "`") open.pop();
      else if (character === "{" && text[at - 1] === "$") open.push("{");
    } else if (character === "{" || character === "`") open.push(character);
    else if (character === "}") open.pop();
    else if (character === '"' || character === "'") at = literalEnd(text, at);
    else if (character === "/") at = slashEnd(text, at, from);
    if (open.length === 0) return at + 1;
  }
  return -1;
}

/** A quote with no partner on its line is an apostrophe in JSX text, and a slash is then a division. */
function literalEnd(text: string, from: number): number {
  for (let at = from + 1; at < text.length && text[at] !== "\n"; at += 1) {
    if (text[at] === "\\") at += 1;
    else if (text[at] === text[from]) return at;
  }
  return from;
}

function slashEnd(text: string, at: number, expressionStart: number): number {
  const skipTo = (closer: string): number => {
    const close = text.indexOf(closer, at + 2);
    return close === -1 ? text.length : close + closer.length - 1;
  };
  if (text[at + 1] === "*") return skipTo("*/");
  if (text[at + 1] === "/" && text[at - 1] !== ":") return skipTo("\n");
  const before = text.slice(Math.max(expressionStart + 1, at - 8), at).trimEnd();
  return /[(,=:!&|?]$/.test(before) ? literalEnd(text, at) : at;
}
