interface Branch {
  /** The range of the sorted keys that pass through it. */
  readonly from: number;
  readonly to: number;
  readonly depth: number;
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
    this.#root = { from: 0, to: this.#keys.length, depth: 0, letter: -1, shortest: 0, longest: 0, children: undefined };
  }

  /**
   * The keys at most `reach` edits away, where swapping two neighbours is one edit, and at most `early` of the edits are
   * in the first `lead` letters of the word.
   */
  within(word: string, reach: number, lead: number, early: number): string[] {
    const found: string[] = [];
    const far = reach + 1;
    // Of each row of the edit matrix, only the band around the diagonal can be in reach. A far cell pads each end.
    const width = 2 * reach + 3;
    const rows = new Int32Array((word.length + reach + 2) * width).fill(far);
    for (let column = 0; column <= Math.min(reach, word.length); column += 1)
      rows[column + far] = column < lead && column > early ? far : column;
    // Both count from 1, and are padded with what matches nothing.
    const wanted = new Int32Array(word.length + 2).fill(-2);
    for (let at = 0; at < word.length; at += 1) wanted[at + 1] = word.charCodeAt(at);
    const letters = new Int32Array(word.length + reach + 2);
    const pending: Branch[] = [this.#root];
    for (let branch = pending.pop(); branch; branch = pending.pop()) {
      const { letter, depth, shortest, longest } = branch;
      const row = depth * width;
      letters[depth] = letter;
      let least = depth === 0 ? 0 : far;
      const last = depth === 0 ? 0 : Math.min(width - 2, word.length - depth + far);
      for (let band = Math.max(1, far - depth); band <= last; band += 1) {
        const column = depth + band - far;
        const above = row - width + band;
        let edits = (rows[above] as number) + (wanted[column] === letter ? 0 : 1);
        edits = Math.min(edits, (rows[above + 1] as number) + 1, (rows[row + band - 1] as number) + 1);
        if (depth > 1 && column > 1 && wanted[column] === letters[depth - 1] && wanted[column - 1] === letter)
          edits = Math.min(edits, (rows[above - width] as number) + 1);
        if (column < lead && edits > early) edits = far;
        rows[row + band] = edits;
        // What is left of the two must come to the same length.
        const length = word.length - column + depth;
        least = Math.min(
          least,
          edits + (length < shortest ? shortest - length : length > longest ? length - longest : 0),
        );
      }
      if (least > reach) continue;
      const key = this.#keys[branch.from];
      const ends = key?.length === depth && Math.abs(word.length - depth) <= reach;
      if (ends && (rows[row + word.length - depth + far] ?? far) <= reach) found.push(key);
      branch.children ??= this.#childrenOf(branch);
      for (const child of branch.children) pending.push(child);
    }
    return found;
  }

  #childrenOf({ from, to, depth }: Branch): Branch[] {
    const children: Branch[] = [];
    for (let start = this.#keys[from]?.length === depth ? from + 1 : from, end = start; start < to; start = end) {
      const letter = this.#keys[start]?.charCodeAt(depth) ?? -1;
      let [shortest, longest] = [this.#keys[start]?.length ?? 0, 0];
      for (let key = this.#keys[end]; end < to && key?.charCodeAt(depth) === letter; key = this.#keys[end]) {
        shortest = Math.min(shortest, key.length);
        longest = Math.max(longest, key.length);
        end += 1;
      }
      children.push({ from: start, to: end, depth: depth + 1, letter, shortest, longest, children: undefined });
    }
    return children;
  }
}
