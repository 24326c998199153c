interface Branch {
  /** The range of the sorted keys that pass through it. */
  readonly from: number;
  readonly to: number;
  readonly letter: number;
  readonly shortest: number;
  readonly longest: number;
  children: Branch[] | undefined;
}

/** Finds the keys near a word without visiting the others. Branches are made as they are first entered. */
export class NameTrie {
  readonly #keys: readonly string[];
  readonly #root: Branch;

  constructor(keys: Iterable<string>) {
    this.#keys = [...new Set(keys)].sort();
    this.#root = { from: 0, to: this.#keys.length, letter: -1, shortest: 0, longest: Infinity, children: undefined };
  }

  /** The keys at most `reach` edits away, where swapping two neighbours is one edit. */
  within(word: string, reach: number): string[] {
    const found: string[] = [];
    const far = reach + 1;
    // Of each row of the edit matrix, only the band around the diagonal can be in reach. A far cell pads each end.
    const width = 2 * reach + 3;
    const rows = new Array<number>((word.length + reach + 2) * width).fill(far);
    for (let column = 0; column <= Math.min(reach, word.length); column += 1) rows[column + far] = column;
    const letters: number[] = [];
    const pending: Branch[] = [this.#root];
    const depths = [0];
    for (let branch = pending.pop(); branch; branch = pending.pop()) {
      const depth = depths.pop() ?? 0;
      const { letter, shortest, longest } = branch;
      const row = depth * width;
      letters[depth] = letter;
      let least = depth === 0 ? 0 : far;
      for (let band = 1; depth > 0 && band < width - 1; band += 1) {
        const column = depth + band - far;
        let edits = far;
        if (column >= 0 && column <= word.length) {
          const wanted = column > 0 ? word.charCodeAt(column - 1) : -1;
          const above = row - width + band;
          edits = Math.min(
            (rows[above] ?? far) + (wanted === letter ? 0 : 1),
            (rows[above + 1] ?? far) + 1,
            (rows[row + band - 1] ?? far) + 1,
          );
          if (depth > 1 && column > 1 && wanted === letters[depth - 1] && letter === word.charCodeAt(column - 2))
            edits = Math.min(edits, (rows[above - width] ?? far) + 1);
          // What is left of the two must come to the same length.
          const length = word.length - column + depth;
          least = Math.min(least, edits + Math.max(0, shortest - length, length - longest));
        }
        rows[row + band] = edits;
      }
      if (least > reach) continue;
      const key = this.#keys[branch.from];
      const ends = key?.length === depth && Math.abs(word.length - depth) <= reach;
      if (ends && (rows[row + word.length - depth + far] ?? far) <= reach) found.push(key);
      branch.children ??= this.#childrenOf(branch, depth);
      for (const child of branch.children) {
        pending.push(child);
        depths.push(depth + 1);
      }
    }
    return found;
  }

  #childrenOf({ from, to }: Branch, depth: number): Branch[] {
    const children: Branch[] = [];
    for (let start = this.#keys[from]?.length === depth ? from + 1 : from, end = start; start < to; start = end) {
      const letter = this.#keys[start]?.charCodeAt(depth) ?? -1;
      let [shortest, longest] = [Infinity, 0];
      for (let key = this.#keys[end]; end < to && key?.charCodeAt(depth) === letter; key = this.#keys[end]) {
        shortest = Math.min(shortest, key.length);
        longest = Math.max(longest, key.length);
        end += 1;
      }
      children.push({ from: start, to: end, letter, shortest, longest, children: undefined });
    }
    return children;
  }
}
