import { paragraphs, type Writer } from "../model/markdown.ts";
import type { Report } from "../model/report.ts";
import { CATALOG } from "../packs/catalog.generated.ts";
import type { Section } from "../packs/pack.ts";

const SECTIONS: readonly Section[] = CATALOG.flatMap(({ pack }) => pack.section ?? []);

export function packSections(report: Report, writer: Writer): string {
  return paragraphs(...SECTIONS.map(({ markdown }) => markdown?.(report, writer)));
}

export function packRows(report: Report): [label: string, text: string][] {
  return SECTIONS.flatMap(({ rows }) => rows?.(report) ?? []);
}

export function isUrgent(rule: string): boolean {
  return SECTIONS.some(({ urgent }) => urgent?.includes(rule));
}
