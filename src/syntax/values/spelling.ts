import { distance } from "fastest-levenshtein";
import { compareText, groupBy, partitionPoint } from "../../model/collections.ts";
import { code } from "../../model/message.ts";

export interface Suggestion {
  readonly name: string;
  /** One slip of the keyboard away, with no rival: safe to apply unasked. */
  readonly clear: boolean;
}

/** Up to this many names, comparing each is cheaper than anything else. */
const FEW_NAMES = 1000;
/** How far a search of a longer list looks each way in alphabetical order. */
const NEIGHBOURS = 100;
const LONGEST_VARIED = 200;

/**
 * For many searches in one list, each at a cost that does not grow with it. In a long list it finds every name one
 * slip away, and a further one only if that starts or ends much as the typed one does.
 */
export class Speller {
  readonly #byKey: ReadonlyMap<string, readonly string[]>;
  readonly #forwards: readonly string[];
  readonly #backwards: readonly string[];
  readonly #letters = new Set<string>();

  constructor(names: Iterable<string>) {
    this.#byKey = groupBy(new Set(names), fold);
    this.#forwards = [...this.#byKey.keys()].sort();
    this.#backwards = this.#forwards.map(reversed).sort();
    for (const key of this.#forwards) for (const letter of key) this.#letters.add(letter);
  }

  nearest(typed: string, mostEdits = 3): Suggestion | undefined {
    const among = (keys: readonly string[]): Suggestion | undefined =>
      nearestName(typed, new Set(keys.flatMap((key) => this.#byKey.get(key) ?? [])), mostEdits);
    if (this.#forwards.length <= FEW_NAMES) return among(this.#forwards);
    const wanted = fold(typed);
    // A slip leaves what is before it and what is after it as some name has them.
    const [first, last] = [
      wanted.length - sharedStart(this.#backwards, reversed(wanted)) - 2,
      sharedStart(this.#forwards, wanted),
    ];
    const slip = among(slipsOf(wanted, first, last, this.#letters).filter((key) => this.#byKey.has(key)));
    if (slip || mostEdits < 2) return slip;
    return among([...around(this.#forwards, wanted), ...around(this.#backwards, reversed(wanted)).map(reversed)]);
  }
}

/** The word, and all that one edit between these places makes of it. */
export function slipsOf(word: string, first: number, last: number, letters: ReadonlySet<string>): string[] {
  const slips = [word];
  for (let at = Math.max(0, first); at <= last && word.length <= LONGEST_VARIED; at += 1) {
    const [head, here, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    slips.push(head + tail, head + tail.charAt(0) + here + tail.slice(1));
    for (const letter of letters) slips.push(head + letter + tail, head + letter + here + tail);
  }
  return slips;
}

/** The length of the longest start that the word has in common with one of the list. */
function sharedStart(sorted: readonly string[], word: string): number {
  let length = 0;
  for (const other of around(sorted, word, 1))
    while (length < Math.min(word.length, LONGEST_VARIED) && other.startsWith(word.slice(0, length + 1))) length += 1;
  return length;
}

function around(sorted: readonly string[], word: string, reach = NEIGHBOURS): string[] {
  const place = partitionPoint(sorted, (each) => each < word);
  return sorted.slice(Math.max(0, place - reach), place + reach);
}

function reversed(word: string): string {
  return [...word].reverse().join("");
}

/** The candidate that `typed` most likely misspells, if any is near enough. It compares every one. */
export function nearestName(typed: string, candidates: Iterable<string>, mostEdits = 3): Suggestion | undefined {
  const wanted = fold(typed);
  const reach = Math.min(mostEdits, Math.max(1, Math.floor(wanted.length / 4)));
  const near: { name: string; edits: number }[] = [];
  for (const name of candidates) {
    if (name === typed || Math.abs(name.length - typed.length) > reach + 2) continue;
    const edits = editsBetween(wanted, fold(name));
    if (edits <= reach) near.push({ name, edits });
  }
  const numberIn = (name: string): number => Number(/\d+(?=\D*$)/.exec(name)?.[0] ?? 0);
  const stepsTo = (name: string): number => Math.abs(numberIn(name) - numberIn(typed));
  const [best, rival] = near.sort(
    (a, b) => a.edits - b.edits || stepsTo(a.name) - stepsTo(b.name) || compareText(a.name, b.name),
  );
  if (!best) return undefined;
  const unrivalled = !rival || rival.edits > best.edits;
  return {
    name: best.name,
    clear: unrivalled && best.edits <= Number(wanted.length > 2) && !isAnotherStep(typed, best.name),
  };
}

/** "; did you mean `x`?", or nothing. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const near = nearestName(typed, candidates);
  return near ? `; did you mean ${code(near.name)}?` : "";
}

function fold(name: string): string {
  return name.toLowerCase().replace(/^-+/, "").replaceAll("_", "-");
}

/** Levenshtein, with two neighbours swapped counted as one slip. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : edits;
}

/** `--space-5` beside `--space-4`, or `--pad-x` beside `--pad-y`, is a missing step and not a typo. */
function isAnotherStep(a: string, b: string): boolean {
  const stem = (name: string): string =>
    name
      .replace(/(?<=-)\d(?=x[sl]$)/, "")
      .replace(/\d+/g, "0")
      .replace(/(?<=[-.])[a-z0-9]{1,3}$/i, (end) => (end.length < 3 ? "" : end));
  return a.toLowerCase() !== b.toLowerCase() && stem(a) === stem(b);
}
