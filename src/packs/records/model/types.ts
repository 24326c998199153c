/** What the readers of design records learn. Plain data, like every other fact. */
import type { Problem, Span } from "../../../model/facts.ts";

export const BRIEFS = ["design", "prd", "vocabulary", "architecture", "security", "testing"] as const;
export type Brief = (typeof BRIEFS)[number];
export type RecordPaths = Readonly<Record<Brief | "decisions" | "ledger" | "layout", string>>;

export const DEFAULT_PATHS: RecordPaths = {
  design: "docs/system-design.md",
  prd: "docs/prd.md",
  vocabulary: "docs/ubiquitous-language.md",
  architecture: "docs/architecture-principles.md",
  security: "docs/security-principles.md",
  testing: "docs/testing-principles.md",
  decisions: "docs/adr",
  ledger: ".scratch/handoff.jsonl",
  layout: "scripts/layout.toml",
};

export interface RecordsSettings {
  readonly paths: RecordPaths;
  /** The folders of decision records that the config names. With none, they are looked for. */
  readonly folders: readonly string[];
  /** The ledger was named by a flag or an input, so it is read even where git does not track it. */
  readonly supplied: boolean;
  /** Every document of the layout is required. */
  readonly full: boolean;
  /** Globs over the folders that are modules. */
  readonly modules: readonly string[];
  /** Globs for each layer, the innermost first. */
  readonly layers: readonly (readonly string[])[];
  /** The names of the detectors that will run. */
  readonly detectors: readonly string[];
}

export interface Link extends Span {
  readonly url: string;
}

export interface CodeSpan extends Span {
  readonly value: string;
}

/** A run of inline Markdown: a paragraph, a heading or a table cell. */
export interface Passage extends Span {
  /** As long as the span. Markup is blanked and inline code is masked as holes, so offsets carry over. */
  readonly prose: string;
  readonly links: readonly Link[];
  readonly codes: readonly CodeSpan[];
  /** The titles of the headings above it, outermost first, as `titleKey` gives them. */
  readonly under: readonly string[];
}

export interface Paragraph extends Passage {
  /** `bullet` is directly in an item of an unnumbered list. */
  readonly within: "body" | "bullet" | "step" | "quote";
}

export interface Heading extends Passage {
  readonly depth: number;
  readonly key: string;
}

export interface Row extends Span {
  readonly cells: readonly Passage[];
}

export interface Table {
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly under: readonly string[];
}

export interface Outline {
  /** The text, with frontmatter, comments and code blocks blanked. */
  readonly visible: string;
  readonly headings: readonly Heading[];
  readonly paragraphs: readonly Paragraph[];
  readonly tables: readonly Table[];
  readonly frontmatter: Span | undefined;
  /** Runs of anything but white space, outside comments. */
  readonly words: number;
}

/** A title without its numbering, case or punctuation: `2. Non-Goals` is `non goals`. */
export function titleKey(title: string): string {
  return title
    .toLowerCase()
    .replaceAll("&", " and ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/^[\d ]+/, "")
    .trim();
}

export interface Fault {
  /** The field at fault, or the kind of syntax error. */
  readonly subject: string;
  readonly violation: string;
  readonly remedy: string;
}

export interface ScopeOverride {
  readonly id: string;
  readonly decision: string;
  readonly source: string;
}

/** One line of the ledger. A field that is missing or of the wrong type is empty, so the rest can still be judged. */
export interface LedgerRecord extends Span {
  readonly line: number;
  readonly faults: readonly Fault[];
  /** Empty when the line is no record at all. */
  readonly type: string;
  readonly requirement: string;
  readonly author: string;
  readonly verdict: string;
  readonly target: string;
  readonly supersedes: number;
  readonly answers: number;
  readonly respondingTo: readonly number[];
  /** The files that it says it wrote. */
  readonly paths: readonly string[];
  /** What it says of the design, in prose. */
  readonly prose: readonly string[];
  /** What a person decided in it. */
  readonly decisions: readonly string[];
  readonly risks: readonly { readonly risk: string; readonly mitigation: string }[];
  readonly overrides: readonly ScopeOverride[];
  readonly autofix: { readonly file: string; readonly before: string; readonly after: string; readonly fix: string };
}

export interface ModuleRule {
  readonly match: string;
  readonly from: string;
}

/** `layout.toml`. Its globs are Python's fnmatch patterns. */
export interface Layout {
  readonly roots: readonly string[];
  readonly tests: readonly string[];
  readonly sensitive: readonly string[];
  /** Excluded files, documents and configuration. */
  readonly exempt: readonly string[];
  readonly modules: readonly ModuleRule[];
  /** Present when the project runs the harness whose conventions these documents follow. */
  readonly harness: { readonly prd: number | undefined; readonly design: number | undefined } | undefined;
}

export interface ModuleImport extends Span {
  readonly specifier: string;
  readonly typeOnly: boolean;
}

export interface Dependency extends Span {
  readonly name: string;
  readonly development: boolean;
}

/** What a reader made of a file, or why it could make nothing of it. */
export type Reading<T> =
  { readonly value: T; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: Problem };
