import { append } from "../model/collections.ts";
import type { Block } from "../model/facts.ts";
import { isVariable } from "./values/properties.ts";

/** One definition that is written in terms of others. */
export interface Link {
  readonly name: string;
  readonly targets: readonly string[];
  readonly start: number;
}

function namesIn(value: string): RegExpMatchArray | null {
  return value.match(/(?:--|[$@])[\w-]+/g);
}

/** Custom properties, and top-level Sass and Less variables, that name others. One inside a rule or a mixin is its own. */
export function variableLinks(blocks: readonly Block[]): Link[] {
  const links: Link[] = [];
  for (const { kind, declarations } of blocks) {
    for (const { property, value, start } of declarations) {
      const isShared = kind === "file" ? isVariable(property) : property.startsWith("--");
      const targets = isShared && namesIn(value);
      if (targets) links.push({ name: property, targets, start });
    }
  }
  return links;
}

/**
 * The names from which more than `most` links follow one another. A name that leads into a cycle is not among them:
 * it has no value at any length.
 */
export function headsOfLongChains(links: readonly Link[], most: number): Set<string> {
  const heads = new Set<string>();
  if (links.length <= most) return heads;
  const names = new Set(links.map(({ name }) => name));
  const users = new Map<string, string[]>();
  const waiting = new Map<string, number>();
  for (const { name, targets } of links) {
    for (const target of targets) {
      if (target === name || !names.has(target)) continue;
      append(users, target, name);
      waiting.set(name, (waiting.get(name) ?? 0) + 1);
    }
  }
  // Each round takes the names whose targets have all been taken.
  let round = [...names].filter((name) => !waiting.has(name));
  for (let length = 1; round.length > 0; length += 1) {
    const next: string[] = [];
    for (const name of round) {
      if (length > most) heads.add(name);
      for (const user of users.get(name) ?? []) {
        const left = (waiting.get(user) ?? 0) - 1;
        waiting.set(user, left);
        if (left === 0) next.push(user);
      }
    }
    round = next;
  }
  return heads;
}
