import { memoize } from "../../model/collections.ts";
import { RunError } from "../../model/errors.ts";
import { code } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import { PACKS } from "../../packs/catalog.generated.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";

export const RECOMMENDED = "recommended";
const RECOMMENDED_PACKS: readonly string[] = ["tokens", "styles", "a11y", "pen", "design-md"];

/** The packs that ship: the namespaces of the rule texts beside the detectors. */
export const PACK_NAMES: readonly string[] = PACKS.map(({ name }) => name);

/** A pack as one literate registry file. */
export function packText(pack: string): string {
  return (
    PACKS.find(({ name }) => name === pack)
      ?.load()
      .lines.join("\n") ?? ""
  );
}

const packRules: (pack: string) => readonly Rule[] = memoize(
  (pack: string) => PACKS.find(({ name }) => name === pack)?.load().rules ?? [],
);

export function allPackRules(): Rule[] {
  return PACK_NAMES.flatMap(packRules);
}

export interface Selection {
  /** In a fixed order, so that the digest does not depend on how they were named. */
  readonly packs: readonly string[];
  readonly rules: readonly Rule[];
}

/** Each name is a pack, `recommended`, or the id of one pack rule. */
export function selectRules(names: readonly string[]): Selection {
  for (const name of names) {
    const complaint = complaintAbout(name);
    if (complaint) throw new RunError(complaint);
  }
  const wanted = names.flatMap((name) => (name === RECOMMENDED ? RECOMMENDED_PACKS : [name]));
  const packs = PACK_NAMES.filter((pack) => wanted.some((name) => name.split(":")[0] === pack));
  const rules = packs.flatMap((pack) =>
    packRules(pack).filter(({ id }) => wanted.includes(pack) || wanted.includes(id)),
  );
  return { packs, rules };
}

/** Why a name selects nothing, if it does not. */
export function complaintAbout(name: string): string | undefined {
  const packs = [RECOMMENDED, ...PACK_NAMES];
  if (packs.includes(name)) return undefined;
  const ids = allPackRules().map(({ id }) => id);
  if (ids.includes(name)) return undefined;
  const hint = didYouMean(name, [...packs, ...ids]) || `; the packs are ${packs.join(", ")}`;
  return `${code(name)} is not a ${name.includes(":") ? "pack rule" : "pack"}${hint}`;
}
