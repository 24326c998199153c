const table: Record<string, string> = Object.create(null);

/**
 * The one copy of a text. The engine keeps a single flat copy of each property name, and compares those by address,
 * where a slice of a file is compared letter by letter at every lookup.
 */
export function interned(text: string): string {
  const known = table[text];
  if (known !== undefined) return known;
  table[text] = text;
  return text;
}
