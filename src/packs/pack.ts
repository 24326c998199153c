import type * as z from "zod";
import type { Finding } from "../model/finding.ts";
import type { InteropRequest } from "../model/interop.ts";
import type { Writer } from "../model/markdown.ts";
import type { InputKind, Report } from "../model/report.ts";
import type { Rule } from "../model/rule.ts";
import type { Tree } from "../tree/tree.ts";
import type { ScopeSettings } from "../workspace/roles.ts";
import type { Detector } from "./detector.ts";
import type { Hooks } from "./hooks.ts";

/**
 * The default export of a pack folder's `pack.ts`. Every run loads this declaration, so it imports little.
 * The folder's detectors and records are loaded only by a run that needs them.
 */
export interface Pack<Config = unknown> {
  /** Its folder's name, the namespace of its rule ids, and its key in the config. */
  readonly name: string;
  readonly recommended?: boolean;
  /** The ids of its rules that `strict` raises, so that every value outside the system blocks. */
  readonly strict?: readonly string[];
  /** Its hooks run in every run, after those of the other packs. */
  readonly always?: boolean;
  /** Packs whose detectors and hooks it uses. Their own rules do not run on that account. */
  readonly needs?: readonly string[];
  /** Kinds of file that are read only for a pack that asks. */
  readonly reads?: readonly InputKind[];
  /** The ids of its rules that need no registry, and so still run when the rest is refused. */
  readonly evenIfRefused?: readonly string[];
  /** Its section of the config. */
  readonly config?: z.ZodType<Config>;
  readonly section?: Section;
  /** The rules that its section of the config defines. They run whatever else is named. */
  rulesFrom?(config: Config, siteOf: (path: readonly string[]) => string): Rule[];
  /** Asked when the run does not name it. It may instead throw for a flag that is of no use without it. */
  isImpliedBy?(request: PackRequest): boolean;
  /** Called once for each policy that it is part of. Import what is heavy here, with `import()`. */
  start?(setup: Setup<Config>): Hooks | Promise<Hooks>;
}

/** The flags or inputs that packs read. */
export interface PackRequest {
  readonly ledger?: string | undefined;
  /** Pages, folders and URLs, which are added to the config's. */
  readonly render?: readonly string[] | undefined;
  /** Frames, as `ui.pen#Name`, for the pages of `render` in their order. */
  readonly frames?: readonly string[] | undefined;
  readonly interop?: InteropRequest | undefined;
  /** An output will show every token. */
  readonly inventory?: boolean | undefined;
}

export interface Setup<Config = unknown> {
  readonly config: Config | undefined;
  readonly request: PackRequest;
  /** Every rule of the run. */
  readonly rules: readonly Rule[];
  /** The text of the registry's annexes. */
  readonly annexes: readonly string[];
  readonly scope: ScopeSettings;
  /** Where the policy is read from, which in a change is usually the base. */
  readonly files: { readonly tree: Tree; read(path: string): Promise<Uint8Array | undefined> };
  /** Whether the config's overrides turn a rule off at a path. */
  isOff(rule: string, path: string): boolean;
}

/** A pack's part of the report. Each is a function of the report alone, which may be a saved one. */
export interface Section {
  /** For the comment and the job summary. Empty when there is nothing to say. */
  markdown?(report: Report, writer: Writer): string;
  /** For the head of a text report. */
  rows?(report: Report): [label: string, text: string][];
  /** Rules whose blocking findings are mended before anything else, so that the comment folds the rest away. */
  readonly urgent?: readonly string[];
  /** Its keys of the one report that is made of several shards' reports. */
  merge?(reports: readonly Report[], findings: readonly Finding[]): Partial<Report>;
}

/** What the generated index of a pack's folder exports. */
export interface PackContents {
  readonly detectors: readonly Detector[];
  readonly rules: readonly Rule[];
  /** Its records, as one literate registry file. */
  readonly text: string;
}

export interface CatalogEntry {
  readonly pack: Pack;
  readonly ids: readonly string[];
  load(): Promise<PackContents>;
}

export function definePack<Config = never>(pack: Pack<Config>): Pack<Config> {
  return pack;
}
