import type { Declaration } from "../../model/facts.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import type { Observation, Remark } from "../detector.ts";

/** Whether the base has the declaration, in the same rule or on the same element. */
export function existsIn(base: Analysis, { file, block, declaration }: Placed): boolean {
  const before = base.byPath.get(file.path);
  if (!before || before === file) return before === file;
  const spelled = ({ utility, property, value }: Declaration): string => utility?.name ?? `${property}:${value}`;
  return blocksIn(base, before).some(
    ({ anchor, declarations }) =>
      anchor === block.anchor && declarations.some((each) => spelled(each) === spelled(declaration)),
  );
}

/** A weak guess is worth a look while its line is being written, and is noise in a list of old debt. */
export function onlyIfWritten(remark: Remark, placed: Placed): Observation {
  return { ...remark, verdict: "DORMANT", against: (base) => (existsIn(base, placed) ? undefined : remark) };
}
