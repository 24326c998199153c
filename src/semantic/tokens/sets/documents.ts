import { isJsonObject, type Json } from "../../../model/facts.ts";
import { LONGEST_ALIAS_CHAIN, nameIn, outerNames, segmentsOf } from "../../../syntax/tokens/aliases.ts";
import { toCssText } from "../../../syntax/tokens/values.ts";
import { type BrokenGroup, inherit } from "./inheritance.ts";
import type { DocumentToken, TokenSet } from "./token-set.ts";

export interface Resolved {
  /** With every alias written out. Undefined when one does not resolve. */
  readonly value: Json | undefined;
  readonly type: string | undefined;
  /** The tokens that it names itself. */
  readonly targets: readonly DocumentToken[];
  readonly faults: readonly AliasFault[];
}

export interface AliasFault {
  readonly reference: string;
  readonly kind: "missing" | "group" | "cycle" | "size";
}

/** What a tool makes of a value once its aliases are written out. `modify` is its colour modifier, likewise. */
export type Transform = (
  token: DocumentToken,
  resolved: Pick<Resolved, "type" | "targets"> & { readonly value: Json; readonly modify: Json },
) => Json;

export interface MergeOptions {
  /** Finds a token or a group that the sets lack. It may be pointed at, and is no part of the result. */
  readonly outside?: ((name: string) => Definition | undefined) | undefined;
  readonly transform?: Transform;
}

export interface Definition {
  readonly set: TokenSet;
  readonly token: DocumentToken;
}

const ALIAS = /\{([^{}"':;]+)\}/g;
const LONGEST_TEXT = 10_000;

/** Token sets merged in order, so that the last definition of a name wins. Aliases are resolved after the merge. */
export class Documents {
  readonly tokens: readonly DocumentToken[];
  readonly brokenGroups: readonly BrokenGroup[];
  readonly #options: MergeOptions;
  readonly #byName = new Map<string, DocumentToken>();
  /** Each group, with its type. */
  readonly #groups = new Map<string, string | undefined>();
  readonly #resolved = new Map<DocumentToken, Resolved>();
  readonly #inCycle = new Map<DocumentToken, string>();
  readonly #chain: DocumentToken[] = [];

  constructor(sets: readonly TokenSet[], options: MergeOptions = {}) {
    this.#options = options;
    const extending = new Map<string, DocumentToken>();
    for (const group of sets.flatMap(({ groups }) => groups)) {
      this.#groups.set(group.name, group.node.type ?? this.#groups.get(group.name));
      if (group.node.inherits !== undefined) extending.set(group.name, group);
    }
    for (const token of sets.flatMap(({ tokens }) => tokens)) {
      const pointer = pointerIn(token.node.value);
      // A bare `$ref` to a group is inheritance, not an alias.
      if (pointer && this.#groups.has(nameIn(pointer)))
        extending.set(token.name, { ...token, node: { ...token.node, inherits: pointer } });
      else this.#byName.set(token.name, token);
    }
    const setWith = (name: string): TokenSet | undefined => options.outside?.(name)?.set;
    this.brokenGroups = extending.size > 0 ? inherit(this.#byName, this.#groups, [...extending.values()], setWith) : [];
    this.tokens = [...this.#byName.values()];
  }

  /** The definition that wins among the sets themselves. */
  get(name: string): DocumentToken | undefined {
    return this.#byName.get(name);
  }

  /** The token that a reference names. */
  find(reference: string): DocumentToken | undefined {
    const name = nameIn(reference);
    // Style Dictionary 3 wrote `{color.base.value}`.
    return this.#named(name) ?? this.#named(name.replace(/\.\$?value$/, ""));
  }

  #named(name: string): DocumentToken | undefined {
    const token = this.#byName.get(name) ?? this.#options.outside?.(name)?.token;
    return token?.node.value === undefined ? undefined : token;
  }

  resolve(token: DocumentToken): Resolved {
    const known = this.#resolved.get(token);
    if (known) return known;
    const [targets, faults]: [DocumentToken[], AliasFault[]] = [[], []];
    let broken = false;
    const follow = (reference: string): Json | undefined => {
      const value = this.#follow(reference, targets, faults);
      broken ||= value === undefined;
      return value;
    };
    this.#chain.push(token);
    const merged = substituteAliases(token.node.value ?? null, follow);
    const modify = substituteAliases(token.node.modify ?? null, follow);
    this.#chain.pop();
    const cycle = this.#inCycle.get(token);
    if (cycle) faults.push({ reference: cycle, kind: "cycle" });
    const [only] = isWholeAlias(token.node.value) ? targets : [];
    const type = token.node.type ?? (only && this.#resolved.get(only)?.type) ?? this.#groupType(token);
    const { transform } = this.#options;
    const value = broken ? undefined : (transform?.(token, { value: merged, modify, type, targets }) ?? merged);
    const resolved = { value, type, targets, faults };
    this.#resolved.set(token, resolved);
    return resolved;
  }

  #follow(reference: string, targets: DocumentToken[], faults: AliasFault[]): Json | undefined {
    const [head = "", inside] = reference.includes("#") ? reference.split(/\/\$value(?=\/|$)/) : [reference];
    const target = this.find(head);
    // `{typography.body.fontSize}` reaches into a composite.
    const [, owner, member] = target || inside ? [] : (/^(.+)\.([^.]+)$/.exec(nameIn(head)) ?? []);
    if (owner && isJsonObject(this.find(owner)?.node.value)) {
      const whole = this.#follow(owner, targets, faults);
      const inner = memberOf(whole, member ?? "");
      if (whole !== undefined && inner === undefined) faults.push({ reference, kind: "missing" });
      return inner;
    }
    if (!target) {
      const isGroup = this.#groups.has(nameIn(head)) || this.#options.outside?.(nameIn(head)) !== undefined;
      faults.push({ reference, kind: isGroup ? "group" : "missing" });
      return undefined;
    }
    targets.push(target);
    const loop = this.#chain.indexOf(target);
    if (loop !== -1) {
      const members = this.#chain.slice(loop);
      for (const [index, member] of members.entries()) this.#inCycle.set(member, (members[index + 1] ?? target).name);
    }
    if (loop !== -1 || this.#chain.length > LONGEST_ALIAS_CHAIN) return undefined;
    const whole = this.resolve(target).value;
    const part = segmentsOf(inside ?? "").reduce(memberOf, whole);
    if (whole !== undefined && part === undefined) faults.push({ reference, kind: "missing" });
    return part;
  }

  /** Another set may give the group its type. */
  #groupType({ name, groupType }: DocumentToken): string | undefined {
    return groupType ?? this.#groups.get(outerNames(name).findLast((outer) => this.#groups.get(outer)) ?? name);
  }
}

function memberOf(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return value[Number(key)];
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

function pointerIn(value: Json | undefined): string | undefined {
  return isJsonObject(value) && typeof value.$ref === "string" ? value.$ref : undefined;
}

export function isWholeAlias(value: Json | undefined): boolean {
  return typeof value === "string" ? /^\{[^{}]+\}$/.test(value) : pointerIn(value) !== undefined;
}

function substituteAliases(value: Json, follow: (reference: string) => Json | undefined): Json {
  if (typeof value === "string") {
    if (isWholeAlias(value) && value.match(ALIAS)) return follow(value) ?? null;
    return value.replace(ALIAS, (reference) => toCssText(follow(reference)) ?? "").slice(0, LONGEST_TEXT);
  }
  if (Array.isArray(value)) return value.map((item) => substituteAliases(item, follow));
  if (!isJsonObject(value)) return value;
  if (typeof value.$ref === "string") return follow(value.$ref) ?? null;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, substituteAliases(member ?? null, follow)]),
  );
}
