import { append } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { decodeEscapes } from "../../values/scanner.ts";
import type { PlacedBlock } from "../project.ts";

/** One selector of a block. It is not parsed until some element has its key. */
export interface IndexedRule extends PlacedBlock {
  readonly selector: string;
  readonly order: number;
}

/** Rules by what their subject must have: a class, an id, a tag, or `*`. */
export type RuleIndex = ReadonlyMap<string, readonly IndexedRule[]>;

const ENCLOSED = /\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g;
const NAME = /[.#](?:[\w\u0080-\uffff-]|\\.)+/;
const LONGEST_SELECTOR = 500;

function keyOf(selector: string): string {
  const flat = /[([]/.test(selector) ? selector.replace(/\\./g, "\\_").replace(ENCLOSED, "") : selector;
  const subject = flat.slice(flat.lastIndexOf(" ") + 1);
  const name = NAME.exec(subject)?.[0];
  if (name) return name.includes("\\") ? decodeEscapes(name) : name;
  return subject.startsWith(":root") ? "html" : (/^[a-z][\w-]*/i.exec(subject)?.[0].toLowerCase() ?? "*");
}

/** `firstOrder` puts these blocks after those of another index. */
export function indexRules(blocks: Iterable<PlacedBlock>, firstOrder = 0): RuleIndex {
  const index = new Map<string, IndexedRule[]>();
  let order = firstOrder;
  for (const { file, block } of blocks) {
    order += 1;
    if (!stylesElements(block)) continue;
    for (const selector of block.selectors)
      if (selector.length <= LONGEST_SELECTOR) append(index, keyOf(selector), { file, block, selector, order });
  }
  return index;
}

function stylesElements({ kind, declarations }: Block): boolean {
  return kind === "style" && declarations.length > 0;
}
