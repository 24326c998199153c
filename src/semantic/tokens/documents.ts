import { append, groupBy, memoize } from "../../model/collections.ts";
import { isJsonObject, type Json, type TokenNode } from "../../model/facts.ts";
import { LONGEST_ALIAS_CHAIN } from "../../syntax/tokens/aliases.ts";
import { toCssText } from "../../syntax/tokens/values.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { carried } from "../carrying.ts";
import { perRoot } from "../graph/packages.ts";

/** A token of a token document. One that its group inherits keeps the node that it was written in. */
export interface DocumentToken {
  readonly file: SourceFile;
  readonly node: TokenNode;
  /** Its path, joined with dots. */
  readonly name: string;
  readonly inherited: boolean;
}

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

/** What lies within a group that another extends. */
interface Base {
  readonly tokens: DocumentToken[];
  /** With the group itself, if it extends a third. */
  readonly extending: DocumentToken[];
}

const ALIAS = /\{([^{}"':;]+)\}/g;
export const MOST_INHERITED = 20_000;
const LONGEST_TEXT = 10_000;

/** Token documents taken together, with DTCG 2025.10's aliases, JSON pointers and group inheritance. */
export class Documents {
  readonly tokens: DocumentToken[] = [];
  /** Groups whose `$extends` does not resolve. */
  readonly brokenGroups: { readonly group: DocumentToken; readonly fault: AliasFault }[] = [];
  readonly #byName = new Map<string, DocumentToken[]>();
  readonly #groups: ReadonlyMap<string, DocumentToken[]>;
  readonly #resolved = new Map<DocumentToken, Resolved>();
  readonly #inCycle = new Map<DocumentToken, string>();
  readonly #inheritedTypes = new Map<string, string | undefined>();
  readonly #bases = new Map<string, Base>();
  #inherited = 0;
  #names: readonly string[] | undefined;
  readonly #chain: DocumentToken[] = [];

  constructor(files: readonly SourceFile[]) {
    const all = files.flatMap((file) =>
      (file.facts.tokens?.nodes ?? []).map((node) => ({ file, node, name: node.path.join("."), inherited: false })),
    );
    const groups = all.filter(({ node }) => node.value === undefined);
    this.#groups = groupBy(groups, ({ name }) => name);
    const extending = groups.filter(({ node }) => node.inherits !== undefined);
    for (const token of all) {
      const { value } = token.node;
      const pointer = isJsonObject(value) && typeof value.$ref === "string" ? value.$ref : undefined;
      // A bare `$ref` to a group is inheritance, not an alias.
      if (pointer && this.#groups.has(nameIn(pointer)))
        extending.push({ ...token, node: { ...token.node, inherits: pointer } });
      else if (value !== undefined) this.#add(token);
    }
    if (extending.length > 0) this.#inherit(extending);
  }

  /** Always the same array, so that a search for a near name indexes it once. */
  get names(): readonly string[] {
    this.#names ??= [...this.#byName.keys()];
    return this.#names;
  }

  /** The token that a reference names, as seen from one file: its own first, then its theme's, then any. */
  find(reference: string, from: SourceFile, theme?: string): DocumentToken | undefined {
    const name = nameIn(reference);
    // Style Dictionary 3 wrote `{color.base.value}`.
    const candidates = this.#byName.get(name) ?? this.#byName.get(name.replace(/\.\$?value$/, "")) ?? [];
    const near = candidates.filter(({ file }) => file === from);
    return near.find(({ node }) => node.theme === theme) ?? near[0] ?? closestTo(from, candidates);
  }

  resolve(token: DocumentToken): Resolved {
    const known = this.#resolved.get(token);
    if (known) return known;
    const [targets, faults]: [DocumentToken[], AliasFault[]] = [[], []];
    let broken = false;
    const follow = (reference: string): Json | undefined => {
      const value = this.#follow(reference, token, targets, faults);
      broken ||= value === undefined;
      return value;
    };
    this.#chain.push(token);
    const value = substituteAliases(token.node.value ?? null, follow);
    this.#chain.pop();
    const cycle = this.#inCycle.get(token);
    if (cycle) faults.push({ reference: cycle, kind: "cycle" });
    const [only] = isWholeAlias(token.node.value) ? targets : [];
    const type = token.node.type ?? (only && this.#resolved.get(only)?.type) ?? this.#groupType(token);
    const resolved = { value: broken ? undefined : value, type, targets, faults };
    this.#resolved.set(token, resolved);
    return resolved;
  }

  #follow(reference: string, from: DocumentToken, targets: DocumentToken[], faults: AliasFault[]): Json | undefined {
    const [head = "", inside] = reference.includes("#") ? reference.split(/\/\$value(?=\/|$)/) : [reference];
    const target = this.find(head, from.file, from.node.theme);
    // `{typography.body.fontSize}` reaches into a composite.
    const [, owner, member] = target || inside ? [] : (/^(.+)\.([^.]+)$/.exec(nameIn(head)) ?? []);
    if (owner && isJsonObject(this.find(owner, from.file)?.node.value)) {
      const inner = memberOf(this.#follow(owner, from, targets, faults), member ?? "");
      if (inner === undefined) faults.push({ reference, kind: "missing" });
      return inner;
    }
    if (!target) {
      faults.push({ reference, kind: this.#groups.has(nameIn(head)) ? "group" : "missing" });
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

  #groupType({ name, node, file }: DocumentToken): string | undefined {
    for (const path of [name.split("."), [...node.path]]) {
      for (let length = path.length - 1; length >= 0; length -= 1) {
        const typed = this.#groups.get(path.slice(0, length).join("."))?.filter((group) => group.node.type) ?? [];
        const group = typed.find((candidate) => candidate.file === file) ?? (length > 0 ? typed[0] : undefined);
        const type = group?.node.type ?? this.#inheritedTypes.get(path.slice(0, length).join("."));
        if (type) return type;
      }
    }
    return undefined;
  }

  #add(token: DocumentToken): void {
    this.tokens.push(token);
    append(this.#byName, token.name, token);
    if (this.#bases.size > 0) for (const outer of outerNames(token.name)) this.#bases.get(outer)?.tokens.push(token);
  }

  #inherit(extending: readonly DocumentToken[]): void {
    for (const { node } of extending) this.#bases.set(nameIn(node.inherits ?? ""), { tokens: [], extending: [] });
    for (const token of this.tokens)
      for (const outer of outerNames(token.name)) this.#bases.get(outer)?.tokens.push(token);
    for (const group of extending)
      for (const name of [...outerNames(group.name), group.name]) this.#bases.get(name)?.extending.push(group);
    const done = new Set<DocumentToken>();
    for (const group of extending) this.#extend(group, done, []);
  }

  #extend(group: DocumentToken, done: Set<DocumentToken>, chain: readonly string[]): void {
    if (done.has(group) || chain.length > LONGEST_ALIAS_CHAIN) return;
    done.add(group);
    const reference = group.node.inherits ?? "";
    const base = nameIn(reference);
    const { tokens, extending } = this.#bases.get(base) as Base;
    const isCycle = [...chain, group.name].some((name) => name === base || name.startsWith(`${base}.`));
    if (isCycle || !(this.#groups.has(base) || extending.some(({ name }) => name === base))) {
      this.brokenGroups.push({ group, fault: { reference, kind: isCycle ? "cycle" : "missing" } });
      return;
    }
    for (const inner of extending) if (!done.has(inner)) this.#extend(inner, done, [...chain, group.name]);
    this.#inheritedTypes.set(group.name, this.#groups.get(base)?.[0]?.node.type ?? this.#inheritedTypes.get(base));
    this.#inherited += tokens.length;
    if (this.#inherited > MOST_INHERITED) {
      this.brokenGroups.push({ group, fault: { reference, kind: "size" } });
      return;
    }
    for (const token of [...tokens]) {
      const name = group.name + token.name.slice(base.length);
      const overridden = this.#byName.get(name)?.some(({ file }) => file === group.file);
      if (!overridden) this.#add({ ...token, name, inherited: true });
    }
  }
}

/** The groups around a dotted name: `a` and `a.b` for `a.b.c`. */
export function outerNames(name: string): string[] {
  const outer: string[] = [];
  for (let dot = name.indexOf("."); dot !== -1; dot = name.indexOf(".", dot + 1)) outer.push(name.slice(0, dot));
  return outer;
}

/** The dotted name in `{a.b}`, `a.b` or `file.json#/a/b`. */
export function nameIn(reference: string): string {
  return reference.includes("#/")
    ? segmentsOf(reference.slice(reference.indexOf("#/") + 1)).join(".")
    : reference.replace(/^\{|\}$/g, "").trim();
}

/** RFC 6901. */
function segmentsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~").replaceAll("%20", " "));
}

function memberOf(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return value[Number(key)];
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

function isWholeAlias(value: Json | undefined): boolean {
  return typeof value === "string" ? /^\{[^{}]+\}$/.test(value) : isJsonObject(value) && typeof value.$ref === "string";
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

const wordsOf = memoize((path: string): string[] => path.toLowerCase().split(/[^a-z\d]+/));

/** Among files that define one name, the one whose path is most like the asker's: `dark/` goes with `dark/`. */
function closestTo(from: SourceFile, candidates: readonly DocumentToken[]): DocumentToken | undefined {
  const own = new Set(wordsOf(from.path));
  const score = ({ file }: DocumentToken): number =>
    wordsOf(file.path).reduce((total, word) => total + (own.has(word) ? 1 : word === "dark" ? -1 : -0.1), 0);
  return candidates.length > 1
    ? candidates.reduce((best, next) => (score(next) > score(best) ? next : best))
    : candidates[0];
}

/** The token documents that a file can see. */
export const documentsOf = perRoot(({ folder, visible }, analysis): Documents => {
  const files = visible.filter(({ facts }) => facts.tokens);
  return carriedDocuments(analysis, folder, files, () => new Documents(files));
});

const carriedDocuments = carried<Documents>();
