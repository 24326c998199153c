/** The fields of a branch. Branches lie in one array, each before those that grow from it. */
const [LETTER, DEPTH, NEXT, KEY, SHORTEST, LONGEST, BELOW, FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7];

/** One of 30 bits, which the engine keeps as a small integer. Some digits share theirs with the last letters. */
const bitOf = (code: number): number => 1 << ((code >= 0x30 && code <= 0x39 ? code - 0x30 + 21 : code & 31) % 30);

/** Finds the keys near a word without visiting the others. */
export class NameTrie {
  readonly #keys: readonly string[];
  readonly #branches: Int32Array;
  /** Of the edit matrix, kept between searches. */
  #rows = new Int32Array(0);

  /** The keys must differ. */
  constructor(keys: Iterable<string>) {
    this.#keys = [...keys].sort();
    this.#branches = branchesOf(this.#keys);
  }

  /** The keys at most `reach` edits away, where swapping two neighbours is one edit. */
  within(word: string, reach: number): string[] {
    const branches = this.#branches;
    const found = this.#keys[0] === "" && word.length <= reach ? [""] : [];
    const far = reach + 1;
    // Of each row only the band around the diagonal can be in reach. A far cell pads each end.
    const width = 2 * reach + 3;
    const size = (word.length + reach + 2) * width;
    if (this.#rows.length < size) this.#rows = new Int32Array(size);
    const rows = this.#rows.fill(far, 0, size);
    for (let column = 0; column <= Math.min(reach, word.length); column += 1) rows[column + far] = column;
    const { wanted, rest } = lettersOf(word);
    const letters = new Array<number>(word.length + reach + 2).fill(-1);
    // For each depth, the letters that can follow: any, unless every edit is spent.
    const following = new Array<number>(letters.length).fill(-1);
    for (let at = 0; at < branches.length; ) {
      const letter = branches[at + LETTER] as number;
      const depth = branches[at + DEPTH] as number;
      if (((following[depth - 1] as number) & bitOf(letter)) === 0) {
        at = branches[at + NEXT] as number;
        continue;
      }
      const row = depth * width;
      letters[depth] = letter;
      let next = 0;
      const last = Math.min(width - 2, word.length - depth + far);
      for (let band = Math.max(1, far - depth); band <= last; band += 1) {
        const column = depth + band - far;
        const above = row - width + band;
        let edits = (rows[above] as number) + (wanted[column] === letter ? 0 : 1);
        edits = Math.min(edits, (rows[above + 1] as number) + 1, (rows[row + band - 1] as number) + 1);
        if (column > 1 && wanted[column - 1] === letter && wanted[column] === letters[depth - 1])
          edits = Math.min(edits, (rows[above - width] as number) + 1);
        rows[row + band] = edits;
        if (edits > reach || next === -1) continue;
        // What is left of the two must come to the same length, and each letter that no key here has is one more edit.
        const length = word.length - column + depth;
        const spare = reach - edits;
        const isOpen =
          length + spare >= (branches[at + SHORTEST] as number) &&
          length - spare <= (branches[at + LONGEST] as number) &&
          hasAtMost((rest[column] as number) & ~(branches[at + BELOW] as number), spare);
        // The letter before is the second half of a swap.
        if (isOpen)
          next |=
            spare > 0 ? -1 : bitOf(wanted[column + 1] as number) | bitOf(wanted[Math.max(0, column - 1)] as number);
      }
      following[depth] = next;
      const isAlive = next !== 0;
      const key = branches[at + KEY] as number;
      if (isAlive && key !== -1 && Math.abs(word.length - depth) <= reach) {
        if ((rows[row + word.length - depth + far] as number) <= reach) found.push(this.#keys[key] as string);
      }
      at = isAlive ? at + FIELDS : (branches[at + NEXT] as number);
    }
    return found;
  }
}

/** `wanted` counts from 1. `rest` has the bits of the letters after each. */
function lettersOf(word: string): { wanted: number[]; rest: number[] } {
  const wanted = new Array<number>(word.length + 2).fill(-2);
  const rest = new Array<number>(word.length + 1).fill(0);
  for (let at = word.length - 1; at >= 0; at -= 1) {
    wanted[at + 1] = word.charCodeAt(at);
    rest[at] = (rest[at + 1] as number) | bitOf(word.charCodeAt(at));
  }
  return { wanted, rest };
}

function hasAtMost(bits: number, count: number): boolean {
  let left = bits;
  for (let taken = 0; taken < count; taken += 1) left &= left - 1;
  return left === 0;
}

function branchesOf(sorted: readonly string[]): Int32Array {
  const shared = sorted.map((key, index) => sharedLength(key, sorted[index - 1] ?? ""));
  const count = sorted.reduce((total, { length }, index) => total + length - (shared[index] as number), 0);
  const branches = new Int32Array(count * FIELDS);
  const open: number[] = [];
  let end = 0;
  const closeTo = (depth: number): void => {
    while (open.length > depth) {
      const at = open.pop() as number;
      branches[at + NEXT] = end;
      const parent = open.at(-1);
      if (parent === undefined) continue;
      branches[parent + BELOW] = (branches[parent + BELOW] as number) | (branches[at + BELOW] as number);
      branches[parent + SHORTEST] = Math.min(branches[parent + SHORTEST] as number, branches[at + SHORTEST] as number);
      branches[parent + LONGEST] = Math.max(branches[parent + LONGEST] as number, branches[at + LONGEST] as number);
    }
  };
  for (const [index, key] of sorted.entries()) {
    closeTo(shared[index] as number);
    for (let depth = open.length + 1; depth <= key.length; depth += 1, end += FIELDS) {
      const letter = key.charCodeAt(depth - 1);
      branches[end + LETTER] = letter;
      branches[end + DEPTH] = depth;
      branches[end + KEY] = depth === key.length ? index : -1;
      branches[end + SHORTEST] = key.length;
      branches[end + LONGEST] = key.length;
      // Its own letter counts as below it, for the sake of a swap that is half made.
      branches[end + BELOW] = bitOf(letter);
      open.push(end);
    }
  }
  closeTo(0);
  return branches;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length += 1;
  return length;
}
