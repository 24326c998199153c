import type { Analysis } from "../analysis.ts";
import type { PlacedBlock } from "../declarations.ts";
import { setupsOf } from "./setups.ts";

const STAGES = ["@layer base", "@layer components", "@layer utilities"];

/** Tailwind's own utilities stand here too, some before the project's and some after. */
export const UTILITIES_STAGE = STAGES.length - 1;
/** What is written outside the three stands after them. */
export const UNSTAGED = STAGES.length;

/** Tailwind 3 makes no cascade layer of its three `@layer` rules. It moves their content to the top, in this order. */
export function stageOf(analysis: Analysis, { file, block }: PlacedBlock): number {
  const stage = STAGES.findIndex((layer) => block.conditions.includes(layer));
  return stage !== -1 && setupsOf(analysis, file)[0]?.version === 3 ? stage : UNSTAGED;
}
