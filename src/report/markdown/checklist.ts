import { groupBy } from "../../model/collections.ts";
import type { Unjudgeable } from "../../model/finding.ts";
import { bullets, details, paragraphs, prose, sentence, span, type Writer } from "../../model/markdown.ts";
import { plural } from "../../model/message.ts";

/** A rule left to judgement has a place only when this change concerns it. */
export function isQuestion({ reason, at }: Unjudgeable): boolean {
  return reason === "judgement" && at !== undefined;
}

/** The questions for the reviewer, folded, under the files that raise them. */
export function checklist(entries: readonly Unjudgeable[], { rows }: Writer): string {
  const questions = entries.filter(isQuestion);
  if (questions.length === 0) return "";
  const item = ({ rule, violation }: Unjudgeable): string => `[ ] ${prose(violation)} <sub>${span(rule)}</sub>`;
  return details(
    `Review checklist: ${plural(questions.length, "item")} for a person to judge`,
    ...[...groupBy(questions, ({ remedy }) => remedy)].map(([remedy, list]) =>
      paragraphs(sentence(remedy), bullets(list, rows, item)),
    ),
  );
}
