import { LONGEST_ALIAS_CHAIN, nameIn, outerNames } from "../../../syntax/tokens/aliases.ts";
import type { AliasFault } from "./documents.ts";
import type { DocumentToken, TokenSet } from "./token-set.ts";

export const MOST_INHERITED = 20_000;

/** A group whose `$extends` does not resolve. */
export interface BrokenGroup {
  readonly group: DocumentToken;
  readonly fault: AliasFault;
}

/** What lies within a group that another extends. */
interface Base {
  readonly exists: boolean;
  readonly tokens: DocumentToken[];
  /** With the group itself, if it extends a third. */
  readonly extending: DocumentToken[];
}

/** DTCG 2025.10's `$extends`. It adds what each group inherits to `tokens`, and returns the groups that it could not. */
export function inherit(
  tokens: Map<string, DocumentToken>,
  groups: ReadonlyMap<string, unknown>,
  extending: readonly DocumentToken[],
  setWith: (name: string) => TokenSet | undefined,
): BrokenGroup[] {
  const baseOf = ({ node }: DocumentToken): string => nameIn(node.inherits ?? "");
  const bases = new Map<string, Base>();
  for (const name of new Set(extending.map(baseOf))) {
    const outside = groups.has(name) ? undefined : setWith(name);
    const within = outside?.tokens.filter((token) => token.name.startsWith(`${name}.`)) ?? [];
    bases.set(name, { exists: groups.has(name) || within.length > 0, tokens: within, extending: [] });
  }
  const enter = (token: DocumentToken): void => {
    for (const outer of outerNames(token.name)) bases.get(outer)?.tokens.push(token);
  };
  for (const token of tokens.values()) enter(token);
  for (const group of extending)
    for (const name of [...outerNames(group.name), group.name]) bases.get(name)?.extending.push(group);

  const broken: BrokenGroup[] = [];
  const done = new Set<DocumentToken>();
  let count = 0;
  const extend = (group: DocumentToken, chain: readonly string[]): undefined => {
    if (done.has(group) || chain.length > LONGEST_ALIAS_CHAIN) return;
    done.add(group);
    const name = baseOf(group);
    const base = bases.get(name) as Base;
    const fail = (kind: AliasFault["kind"]): undefined => {
      broken.push({ group, fault: { reference: group.node.inherits ?? "", kind } });
    };
    if ([...chain, group.name].some((outer) => outer === name || outer.startsWith(`${name}.`))) return fail("cycle");
    if (!base.exists && !base.extending.some((inner) => inner.name === name)) return fail("missing");
    for (const inner of base.extending) if (!done.has(inner)) extend(inner, [...chain, group.name]);
    count += base.tokens.length;
    if (count > MOST_INHERITED) return fail("size");
    for (const token of [...base.tokens]) {
      const groupType = group.node.type ?? token.groupType;
      const copy = { ...token, name: group.name + token.name.slice(name.length), inherited: true, groupType };
      if (tokens.has(copy.name)) continue;
      tokens.set(copy.name, copy);
      enter(copy);
    }
  };
  for (const group of extending) extend(group, []);
  return broken;
}
