import { basename } from "node:path";
import { RunError } from "../../model/errors.ts";
import { digest } from "../../model/fingerprint.ts";
import { withLineFeeds } from "../../model/lines.ts";
import { code, oneLine } from "../../model/message.ts";
import type { Rule } from "../../model/rule.ts";
import { parseRegistryFile } from "../../syntax/registry/grammar.ts";
import { decode } from "../../tree/text.ts";
import type { PolicyFiles } from "./policy-files.ts";

export interface Registry {
  readonly path: string;
  readonly version: string | null;
  readonly digest: string;
  readonly files: readonly { readonly path: string; readonly digest: string }[];
  readonly rules: readonly Rule[];
  readonly warnings: readonly string[];
  readonly declaredWithoutRecord: readonly string[];
  /** The text of its annexes, where some of its numbers and lists are published. */
  readonly annexes: readonly string[];
}

const LARGEST_REGISTRY = 4 * 1024 * 1024;

export const SKILL_REGISTRY = "parley-design/references/RULES.md";
/** The folders that agent skills are installed in. */
export const SKILL_FOLDERS: readonly string[] = [
  "skills/",
  ".claude/skills/",
  ".agents/skills/",
  ".codex/skills/",
  ".gemini/skills/",
  "node_modules/parley-deck-skill/skills/",
  "",
];

/** Where to look when no registry is named: a skill in the repository, then the places above it. */
export function registryCandidates(files: PolicyFiles, above: readonly string[]): string[] {
  const tracked = [...files.tree.entries.keys()].filter(
    (path) => path.endsWith(`/${SKILL_REGISTRY}`) && !/(^|\/)(tests?|fixtures)\//.test(path),
  );
  return [...new Set([...SKILL_FOLDERS.map((folder) => folder + SKILL_REGISTRY), ...tracked, ...above])];
}

/** The first of these paths that exists, with the annexes beside it. */
export async function loadRegistry(files: PolicyFiles, candidates: readonly string[]): Promise<Registry | undefined> {
  for (const path of candidates) {
    const bytes = await files.read(path);
    if (bytes) return readRegistry(files, path, bytes);
  }
  return undefined;
}

async function readRegistry(files: PolicyFiles, path: string, bytes: Uint8Array): Promise<Registry> {
  const siblings = files.beside(path).filter((other) => other !== path);
  const sources = [{ path, bytes }];
  for (const annex of siblings.filter((other) => /annex[^/\\]*\.md$/i.test(basename(other)))) {
    const content = await files.read(annex);
    if (content) sources.push({ path: annex, bytes: content });
  }
  const oversized = sources.find((source) => source.bytes.length > LARGEST_REGISTRY);
  if (oversized) throw new RunError(`${oneLine(oversized.path)}: it is over 4 MB`);
  const texts = sources.map((source) => withLineFeeds(decode(source.bytes)));
  const parsed = sources.map((source, index) => parseRegistryFile(texts[index] ?? "", source.path, "registry"));
  const rules = parsed.flatMap((file) => file.rules);
  if (rules.length === 0)
    throw new RunError(
      `${oneLine(path)}: it declares no rule; a rule is a level 3 heading with a pds-rule block under it`,
    );
  const own = digest(bytes);
  const spec = siblings.find((other) => basename(other) === "PDS.md");
  const declared = spec && declaredDigest(await files.read(spec));
  const mismatch =
    declared && declared !== own
      ? [`registry-digest mismatch: ${code(spec)} declares ${declared}, and the registry file is ${own}`]
      : [];
  return {
    path,
    version: parsed[0]?.version ?? null,
    digest: own,
    files: sources.map((source) => ({ path: source.path, digest: digest(source.bytes) })),
    rules,
    warnings: [...parsed.flatMap((file) => file.warnings), ...mismatch],
    declaredWithoutRecord: parsed.flatMap((file) => file.listed).filter((id) => !rules.some((rule) => rule.id === id)),
    annexes: texts.slice(1),
  };
}

/** PDS §11 rule 3. */
function declaredDigest(spec: Uint8Array | undefined): string | undefined {
  return spec && /^registry-digest:\s*["']?([\da-f]+)/m.exec(decode(spec).split(/\n---/)[0] ?? "")?.[1];
}

/** Duplicate ids are fatal, and both sites are named. */
export function assertDistinct(rules: readonly Rule[]): void {
  const seen = new Map<string, Rule>();
  for (const rule of rules) {
    const first = seen.get(rule.id);
    if (first) throw new RunError(`the rule id ${rule.id} is declared twice: at ${first.site} and at ${rule.site}`);
    seen.set(rule.id, rule);
  }
}
