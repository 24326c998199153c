import type { Facts } from "../model/facts.ts";
import type { Lines } from "../model/lines.ts";
import type { Coverage } from "../model/report.ts";
import type { Format } from "../syntax/format.ts";
import type { Installed } from "./installed.ts";
import type { Resolver } from "./resolver/resolver.ts";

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

/** The files of one side of a change, read. */
export interface Workspace {
  readonly files: readonly SourceFile[];
  readonly judged: readonly SourceFile[];
  readonly byPath: ReadonlyMap<string, SourceFile>;
  /** Every file under the named paths. */
  readonly coverage: readonly Coverage[];
  readonly resolver: Resolver;
  readonly installed: Installed;
  readonly tokenSettings: TokenSettings;
  readonly designSettings: DesignSettings;
}

/** The project's own source, whether or not this run was asked to judge it. */
export function isProduct({ role }: SourceFile): boolean {
  return role === "judged" || role === "context";
}
