import { groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import { type DesignMd, type NamedEntry, referenceIn, TOKEN_GROUPS } from "../../model/design-md.ts";
import { code } from "../../model/message.ts";
import { Speller, type Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { chainsOf, entriesByName, isInGroup, kindAt, referencesIn } from "./references.ts";
import { overTokens, siteOfEntry } from "./scope.ts";
import { meantKey } from "./unknown-key.ts";

const LONGEST_CHAIN = 10;

type Fault = Pick<Remark, "verdict" | "violation" | "remedy" | "edit">;

export default defineDetector({
  name: "design-md-broken-ref",
  summary: "reports DESIGN.md references that name no token, name one of another kind, or form a cycle",
  ...overTokens(function* (document, file): Generator<Remark> {
    const byName = entriesByName(document);
    const suggest = memoize(suggesterOver([...byName.values()].filter(isInGroup).map(({ name }) => name)));
    for (const from of byName.values()) {
      if (!isInGroup(from)) continue;
      for (const name of referencesIn(from)) {
        const target = byName.get(name);
        const fault = target ? misfit(from, target, document) : missing(from, name, suggest, document, file);
        if (!fault) continue;
        const violation = `${code(from.name)} points at ${code(`{${name}}`)}, ${fault.violation}`;
        yield { ...siteOfEntry(file, from), subject: name, ...fault, violation };
      }
    }
  }),
});

/** Looks within a name's group where that has tokens, or the group's name would make any two short names look alike. */
function suggesterOver(tokens: readonly string[]): (name: string) => Suggestion | undefined {
  const prefixOf = (name: string): string => name.slice(0, name.indexOf(".") + 1);
  const members = new Map(
    [...groupBy(tokens, prefixOf)].map(([prefix, names]) => [
      prefix,
      new Speller(names.map((name) => name.slice(prefix.length))),
    ]),
  );
  const all = new Speller(tokens);
  return (name) => {
    const prefix = prefixOf(name);
    const own = prefix === "" ? undefined : members.get(prefix);
    const near = own ? own.nearest(name.slice(prefix.length)) : all.nearest(name);
    return near && own ? { ...near, name: prefix + near.name } : near;
  };
}

function missing(
  { entry }: NamedEntry,
  name: string,
  suggest: (name: string) => Suggestion | undefined,
  document: DesignMd,
  { text }: SourceFile,
): Fault | undefined {
  const [group = "", ...rest] = name.split(".");
  const isGroup = TOKEN_GROUPS.some((known) => known === group);
  const near = suggest(name);
  // Braces within a longer value may be a placeholder for something else.
  if (referenceIn(entry.value) === undefined && !isGroup && !near) return undefined;
  const fault = { verdict: "VIOLATION", violation: "which this file does not define" } as const;
  const misspelt = misspellingsIn(document).get(group);
  if (misspelt !== undefined && entriesByName(document).has([misspelt, ...rest].join(".")))
    return { ...fault, remedy: `write ${code(group)} for the key ${code(misspelt)}` };
  if (!near) return { ...fault, remedy: "define the token, or point at one that exists" };
  const at = text.slice(entry.valueStart, entry.end).indexOf(`{${name}}`);
  const start = entry.valueStart + at + 1;
  return {
    ...fault,
    remedy: `did you mean ${code(`{${near.name}}`)}? Write that, or define the token`,
    edit: near.clear && at !== -1 ? { start, end: start + name.length, text: near.name } : undefined,
  };
}

/** The top-level key that misspells each group. */
const misspellingsIn = memoizeWeakly(
  ({ entries }: DesignMd) => new Map(entries.map((entry) => [meantKey(entry), entry.key])),
);

function misfit(from: NamedEntry, target: NamedEntry, document: DesignMd): Fault | undefined {
  const broken = (violation: string, remedy: string): Fault => ({ verdict: "VIOLATION", violation, remedy });
  const chain = chainsOf(document).get(from);
  if (chain?.isInCycle) return broken("which leads back to it", "give one token in the cycle a value of its own");
  if (!isInGroup(target)) {
    const violation = `and the format reads no tokens under ${code(target.path[0] ?? "")}`;
    return {
      verdict: "NEEDS_REVIEW",
      violation,
      remedy: "move the token into one of the format's groups, or write the value here",
    };
  }
  const [wanted, found] = [kindAt(from), kindAt(target)];
  if (target.entry.form === "map" && found !== "type style") {
    const member = target.entry.entries[0]?.key;
    const example = member === undefined ? "" : `, such as ${code(`{${target.name}.${member}}`)}`;
    return broken("which is a group and has no value", `point it at one token${example}`);
  }
  if (referenceIn(from.entry.value) === undefined) return undefined;
  if (wanted && found && wanted !== found)
    return broken(`which is a ${found} and not a ${wanted}`, `point it at a ${wanted}`);
  return chain?.end && chain.length === LONGEST_CHAIN + 1
    ? broken(
        `and the value is more than ${LONGEST_CHAIN} references away`,
        `point it at ${code(`{${chain.end.name}}`)}`,
      )
    : undefined;
}
