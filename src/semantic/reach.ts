import type { SourceFile } from "../workspace/workspace.ts";
import type { Analysis } from "./analysis.ts";
import type { PlacedBlock } from "./declarations.ts";

type Selecting = PlacedBlock & { readonly selector?: string };

/** The same on both sides of a change that leaves the rule's file alone. */
export function ruleKeyOf({ file, block, selector }: Selecting): string {
  return `${file.path}\0${block.start}\0${selector}`;
}

export function isInReach({ reach }: Analysis, file: SourceFile): boolean {
  return reach?.markup.has(file.path) ?? true;
}

/** Whether a rule that no element in reach matches stands for itself. If not, it is out of the change's reach. */
export function mayBeUnseen({ reach }: Analysis, rule: Selecting): boolean {
  return !reach || reach.sources.has(rule.file.path) || reach.rules.has(ruleKeyOf(rule));
}
