import type { Format } from "../formats/format.ts";
import { memoizeWeakly } from "../model/collections.ts";
import type { Block, Declaration, Facts } from "../model/facts.ts";
import type { Lines } from "../model/lines.ts";
import type { Coverage } from "../model/report.ts";
import type { Rendering } from "./pages.ts";
import type { Records } from "./records/records.ts";

/**
 * What a file is to the run. Only `judged` files get findings; the others still tell what exists.
 * `context` is product source outside the named paths, and `external` comes from an installed package.
 */
export type Role = "judged" | "context" | "ignored" | "generated" | "vendored" | "test" | "external";

export interface SourceFile {
  readonly path: string;
  readonly role: Role;
  readonly format: Format;
  readonly text: string;
  readonly lines: Lines;
  /** The first twelve hex characters of sha256 over its bytes. */
  readonly digest: () => string;
  readonly facts: Facts;
}

export interface TokenSettings {
  /** Globs. When there are any, only these files offer tokens. */
  readonly sources: readonly string[];
  /** What the build puts between `--` and a token's name. Inferred when absent. */
  readonly prefix: string | undefined;
  /** Globs over custom properties that something outside the repository sets. */
  readonly external: readonly string[];
}

/** Where a PDS run's contract and waivers are, when they are asked for by name. */
export interface DesignSettings {
  readonly contract: string | undefined;
  readonly waivers: string | undefined;
  /** The folder that the command was run in, which a path in an artifact may be relative to. */
  readonly workingFolder: string;
}

/** One side of a change, read. Immutable, so every index over it is computed once. */
export interface Project {
  readonly files: readonly SourceFile[];
  readonly judged: readonly SourceFile[];
  readonly byPath: ReadonlyMap<string, SourceFile>;
  /** Every file under the named paths. */
  readonly coverage: readonly Coverage[];
  readonly tokenSettings: TokenSettings;
  readonly designSettings: DesignSettings;
  /** Stylesheets that are imported and could not be read: uninstalled packages and URLs. */
  readonly unreadImports: readonly { readonly from: string; readonly specifier: string }[];
  /** Set when pages were asked to be rendered. */
  readonly rendering?: Rendering | undefined;
  /** Present when a rule of the run reads design records. */
  readonly records?: Records | undefined;
  /** The base, when this is the head of a change. */
  readonly previous: Project | undefined;
}

/** Declares an index: a pure function of a project, computed on first use. */
export function perProject<T>(build: (project: Project) => T): (project: Project) => T {
  return memoizeWeakly(build);
}

export interface PlacedBlock {
  readonly file: SourceFile;
  readonly block: Block;
}

export interface Placed extends PlacedBlock {
  readonly declaration: Declaration;
}

/** The blocks that pass the test, which runs before anything is allocated. */
export function blocksOf(files: readonly SourceFile[], wanted: (block: Block) => boolean): PlacedBlock[] {
  const found: PlacedBlock[] = [];
  for (const file of files) for (const block of file.facts.blocks) if (wanted(block)) found.push({ file, block });
  return found;
}

/** As `blocksOf`. To look for a property by its name, `judgedDeclarations` is faster. */
export function declarationsOf(files: readonly SourceFile[], wanted: (declaration: Declaration) => boolean): Placed[] {
  const found: Placed[] = [];
  for (const file of files) {
    for (const block of file.facts.blocks) {
      for (const declaration of block.declarations) if (wanted(declaration)) found.push({ file, block, declaration });
    }
  }
  return found;
}

/** The project's own source, whether or not this run was asked to judge it. */
export function isProduct({ role }: SourceFile): boolean {
  return role === "judged" || role === "context";
}

/** The declaration of one of these properties that wins within the block. */
export function lastOf(block: Block, properties: RegExp): Declaration | undefined {
  const matching = block.declarations.filter(({ property }) => properties.test(property));
  return matching.findLast(({ important }) => important) ?? matching.at(-1);
}
