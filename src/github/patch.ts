/** The head side's lines that a unified diff shows, by number: the only ones that a review comment may be put on. */
export function linesInPatch(patch: string): Map<number, string> {
  const lines = new Map<number, string>();
  let number = 0;
  for (const line of patch.split("\n")) {
    const start = /^@@ -\d+(?:,\d+)? \+(\d+)/.exec(line)?.[1];
    if (start !== undefined) number = Number(start);
    else if (line.startsWith("+") || line.startsWith(" ")) {
      lines.set(number, line.slice(1).replace(/\r$/, ""));
      number += 1;
    }
  }
  return lines;
}
