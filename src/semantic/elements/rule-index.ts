import { append } from "../../model/collections.ts";
import type { Block } from "../../model/facts.ts";
import { decodeEscapes } from "../../syntax/values/scanner.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { PlacedBlock } from "../declarations.ts";

/** One selector of a block. It is not parsed until some element has its key. */
export interface IndexedRule extends PlacedBlock {
  readonly selector: string;
  readonly order: number;
}

const ENCLOSED = /\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g;
const NAME = /[.#](?:[\w\u0080-\uffff-]|\\.)+/;
const ENDS_IN_CLASS = /\.[\w\ue001-][\w:-]*$/;
const LONGEST_SELECTOR = 500;

function keyOf(selector: string): string {
  const flat = /[([]/.test(selector) ? selector.replace(/\\./g, "\\_").replace(ENCLOSED, "") : selector;
  const subject = flat.slice(flat.lastIndexOf(" ") + 1);
  const name = NAME.exec(subject)?.[0];
  if (name) return name.includes("\\") ? decodeEscapes(name) : name;
  return subject.startsWith(":root") ? "html" : (/^[a-z][\w-]*/i.exec(subject)?.[0].toLowerCase() ?? "*");
}

/** Rules by what their subject must have: a class, an id, a tag, or `*`. */
export class RuleIndex {
  readonly #files: readonly SourceFile[];
  readonly #wanted: (block: Block) => boolean;
  readonly #firstOrder: number;
  #unnamed: ReadonlyMap<string, readonly IndexedRule[]> | undefined;
  #all: ReadonlyMap<string, readonly IndexedRule[]> | undefined;

  /** `firstOrder` puts these blocks after those of another index. */
  constructor(files: readonly SourceFile[], wanted: (block: Block) => boolean, firstOrder = 0) {
    this.#files = files;
    this.#wanted = wanted;
    this.#firstOrder = firstOrder;
  }

  /** Stylesheets with no markup beside them are never asked for a class, and most of their rules are for one. */
  get(key: string): readonly IndexedRule[] | undefined {
    if (key[0] === "." || key[0] === "#") {
      this.#all ??= this.#index(() => true);
      return this.#all.get(key);
    }
    this.#unnamed ??= this.#index((selector) => !ENDS_IN_CLASS.test(selector));
    return this.#unnamed.get(key);
  }

  #index(isTaken: (selector: string) => boolean): Map<string, IndexedRule[]> {
    const index = new Map<string, IndexedRule[]>();
    let order = this.#firstOrder;
    for (const file of this.#files) {
      for (const block of file.facts.blocks) {
        if (!this.#wanted(block)) continue;
        order += 1;
        for (const selector of stylesElements(block) ? block.selectors : [])
          if (selector.length <= LONGEST_SELECTOR && isTaken(selector))
            append(index, keyOf(selector), { file, block, selector, order });
      }
    }
    return index;
  }
}

function stylesElements({ kind, declarations }: Block): boolean {
  return kind === "style" && declarations.length > 0;
}
