import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { expect, it } from "vitest";
import { descendants, parseMarkdown, spanOf } from "../../src/packs/records/syntax/markdown-tree.ts";

const LINES = [
  ...["", "", "", "text `a` [b](c)", "see [the record][r] and [s]", "[R]: adr/r.md", "# Title", "---", "    indented"],
  ...["- item", "  - nested", "2. step", "> quote", "```", "  ```", "<!--", "-->", "| a | b |\n|---|---|", "| c | d |"],
];

/** A list may be split between windows, and a code block's trailing blank lines may fall in either. */
const leaves = (root) =>
  [...descendants(root)]
    .filter(({ type }) => type !== "list")
    .map((node) => `${node.type} ${spanOf(node).start}${node.type === "text" ? ` ${node.value}` : ""}`);

it("reads a document window by window as the parser reads it whole", () => {
  const documents = fc.array(fc.constantFrom(...LINES), { minLength: 600, maxLength: 900 });
  fc.assert(
    fc.property(documents, fc.constantFrom("\n", "\r\n"), (lines, end) => {
      const text = ["[r]: adr/r.md", "", ...lines].join("\n").replaceAll("\n", end);
      const whole = fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
      expect(leaves(parseMarkdown(text).value)).toEqual(leaves(whole));
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
});
