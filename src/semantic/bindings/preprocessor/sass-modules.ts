import type { AtStatement } from "../../../model/program.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Bound } from "./compilation.ts";
import { sassName } from "./expressions.ts";
import type { Scope } from "./sass-scope.ts";

/** What `with` gives a module's `!default` variables. */
export type Configuration = ReadonlyMap<string, Bound>;

/** The prelude of `@use` or `@forward`. */
export interface ModuleRule {
  readonly specifier: string;
  /** `*` for none. For `@forward` it is the prefix, with its star. */
  readonly alias: string | undefined;
  /** The inside of `with (…)`. */
  readonly configuration: string;
  readonly isShown: (member: string) => boolean;
}

const PRELUDE =
  /^\s*(["'])(.*?)\1\s*(?:as\s+([\w*-]+))?\s*(?:(show|hide)\s+([\w$,\s-]*?))?\s*(?:\bwith\s*\((.*)\))?\s*$/s;

export function moduleRuleOf({ prelude }: AtStatement): ModuleRule | undefined {
  const [, , specifier, alias, filter, members = "", configuration = ""] = PRELUDE.exec(prelude) ?? [];
  const listed = new Set(members.split(",").map((member) => sassName(member.trim())));
  const isShown = (member: string): boolean => !filter || listed.has(member) === (filter === "show");
  return specifier === undefined ? undefined : { specifier, alias, configuration, isShown };
}

export function namespaceOf({ specifier, alias }: ModuleRule): string {
  return alias ?? specifier.replace(/^.*[/:]_?|^_/, "").replace(/\..*/, "");
}

function prefixOf({ alias = "" }: ModuleRule): string {
  return sassName(alias.replace("*", ""));
}

/** The part of a module's configuration that is meant for one that it forwards. */
export function forwardedPart(configuration: Configuration, rule: ModuleRule): Map<string, Bound> {
  const start = `$${prefixOf(rule)}`;
  const own = [...configuration].filter(([name]) => name.startsWith(start) && rule.isShown(name));
  return new Map(own.map(([name, bound]) => [`$${name.slice(start.length)}`, bound]));
}

export function forward(from: Scope, rule: ModuleRule, into: Pick<Scope, "variables" | "callables">): void {
  const prefix = prefixOf(rule);
  for (const [name, variable] of [...from.forwarded.variables, ...from.variables]) {
    const outer = `$${prefix}${name.slice(1)}`;
    if (rule.isShown(outer) && !name.startsWith("$-")) into.variables.set(outer, variable);
  }
  for (const [key, callable] of [...from.forwarded.callables, ...from.callables]) {
    const outer = key.replace(/^@?/, (sigil) => sigil + prefix);
    if (rule.isShown(outer.replace(/^@|\(\)$/, ""))) into.callables.set(outer, callable);
  }
}

/** A module that has run, with the modules that it loaded. */
export interface Loaded {
  readonly scope: Scope;
  readonly modules: ReadonlyMap<SourceFile, Scope>;
}
