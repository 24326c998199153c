import * as z from "zod";
import { RunError } from "../../model/errors.ts";
import { code, oneLine } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import { didYouMean } from "../values/spelling.ts";
import { readYaml } from "../yaml/document.ts";
import { describeTell, TELL, tellOf } from "./tell-record.ts";

/** What one literate file declares. */
export interface RegistryFile {
  readonly rules: readonly Rule[];
  readonly warnings: readonly string[];
  /** The `registry` of its frontmatter. */
  readonly version: string | undefined;
  /** Ids that its tables name, whose records should be in an annex. */
  readonly listed: readonly string[];
}

const RECORD = z.looseObject({
  id: z.string().regex(/^[a-z][a-z\d-]*:[a-z\d][a-z\d-]*$/, "expected an id of the form namespace:slug"),
  class: z.enum(["quality", "slop", "system"]),
  tier: z.enum(["T0", "T1", "T2", "T3"]),
  surface: z.string(),
  "enforced-by": z.enum(["check", "agent-judgement", "both"]),
  severity: z.int().min(0).max(4),
  added: z.union([z.string(), z.number()]),
  status: z.enum(["stable", "draft", "deprecated"]),
  "system-blind": z.boolean().default(false),
  sources: z.array(z.string()).default([]),
  "x-detector": z.string().optional(),
  "x-options": z.record(z.string(), z.unknown()).default({}),
  "x-supersedes": z.array(z.string()).default([]),
  "x-tell": TELL.optional(),
  "x-never": z.string().optional(),
});
const KEYS = Object.keys(RECORD.shape);
const FENCE = /^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/;
const HEADING = /^ {0,3}(#{1,6})\s+(.*)$/;

interface Section {
  readonly name: string;
  readonly line: number;
  record?: { readonly line: number; readonly lines: string[] };
  readonly prose: string[];
}

/** A rule is an H3 heading, a `pds-rule` fence directly under it, and the prose up to the next heading. */
export function parseRegistryFile(text: string, path: string, origin: Rule["origin"]): RegistryFile {
  const warnings: string[] = [];
  const rules = sectionsOf(text, oneLine(path), warnings).flatMap((section) =>
    toRule(section, oneLine(path), origin, warnings),
  );
  const version = /^---[ \t]*\n(?:(?!---).*\n)*?registry:\s*["']?([^\s"']+)/.exec(text.replaceAll("\r", ""))?.[1];
  const listed = [...text.matchAll(/^\|\s*`([a-z][a-z\d-]*:[a-z\d-]+)`\s*\|/gm)].map(([, id = ""]) => id);
  return { rules, warnings, version, listed };
}

function sectionsOf(text: string, path: string, warnings: string[]): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  let fence: { readonly mark: string; readonly line: number; readonly into: string[] | undefined } | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const [, mark, tag] = FENCE.exec(line) ?? [];
    const [, level, name = ""] = (fence ? null : HEADING.exec(line)) ?? [];
    if (fence) {
      const closes = mark?.startsWith(fence.mark) && tag === "";
      if (!(closes && fence.into)) (fence.into ?? section?.prose)?.push(line);
      if (closes) fence = undefined;
    } else if (level) {
      section = level === "###" ? { name: name.trim(), line: index + 1, prose: [] } : undefined;
      if (section) sections.push(section);
    } else if (mark && tag === "pds-rule" && section && !section.record && section.prose.join("").trim() === "") {
      section.record = { line: index + 2, lines: [] };
      fence = { mark, line: index + 1, into: section.record.lines };
    } else {
      if (tag === "pds-rule")
        warnings.push(
          `${path}:${index + 1}: this pds-rule block is not directly under a level 3 heading, so it is no rule`,
        );
      if (mark) fence = { mark, line: index + 1, into: undefined };
      section?.prose.push(line);
    }
  }
  if (fence?.into) throw new RunError(`${path}:${fence.line}: this pds-rule block is never closed`);
  return sections;
}

function toRule(
  { name, line, record, prose }: Section,
  path: string,
  origin: Rule["origin"],
  warnings: string[],
): Rule[] {
  if (!record) return [];
  const text = record.lines.join("\n");
  const siteOf = (offset: number): string => `${path}:${record.line + text.slice(0, offset).split("\n").length - 1}`;
  const data = readYaml({ text, siteOf }, RECORD);
  for (const key of Object.keys(data).filter((each) => !KEYS.includes(each) && !each.startsWith("x-"))) {
    warnings.push(
      `${siteOf(text.indexOf(`${key}:`))}: ${data.id} has the unknown key ${code(key)}${didYouMean(key, KEYS)}`,
    );
  }
  const { id, tier, surface, severity, status, sources } = data;
  const written = prose.join("\n").trim();
  const tell = data["x-tell"] && tellOf(data["x-tell"], data["x-never"], written);
  return [
    {
      id,
      name,
      prose: tell ? `${written}\n\n${describeTell(tell)}` : written,
      class: data.class,
      tier,
      surface,
      enforcedBy: data["enforced-by"],
      severity,
      status,
      systemBlind: data["system-blind"],
      sources,
      detector: data["x-detector"],
      options: data["x-options"],
      supersedes: data["x-supersedes"],
      tell,
      origin,
      site: `${path}:${line}`,
    },
  ];
}
