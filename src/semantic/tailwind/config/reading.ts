import { code } from "../../../model/message.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Unread } from "../../lookup.ts";
import type { ScriptValue } from "../../scripts/values.ts";
import type { Source } from "../discovery.ts";
import type { Library } from "../libraries.ts";
import { notRead } from "../sheets.ts";

/** What turns up while a config is made plain data, and while Tailwind calls the functions in it. */
export interface Reading {
  readonly source: Pick<Source, "home" | "version">;
  /** The values that markup gives `data-theme`. */
  readonly namedThemes: readonly string[];
  /** The rules that plugins add to the base layer, as objects. */
  readonly base: unknown[];
  /** The stock themes that a plugin adds, and that are left out of those rules. */
  readonly skippedThemes: string[];
  readonly libraries: Library[];
  /** Plugins and presets that may supply any class. */
  readonly unread: Unread[];
  unreadKeys: Unread | undefined;
  /** Something that changes what known classes make was not read. */
  isGuessed: boolean;
  /** The files whose functions it holds. Plain data cannot show whether those have changed. */
  readonly scripts: Set<SourceFile>;
}

export function emptyReading(source: Reading["source"], namedThemes: readonly string[]): Reading {
  return {
    source,
    namedThemes,
    base: [],
    skippedThemes: [],
    libraries: [],
    unread: [],
    unreadKeys: undefined,
    isGuessed: false,
    scripts: new Set(),
  };
}

/** Why a part of a config is not known: the package that it came from, or else where it stands. */
export function whyUnread(value: ScriptValue, what: string): Unread {
  const specifier = value.kind === "unknown" ? value.origin?.specifier : undefined;
  if (specifier && specifier !== "globalThis") return notRead(specifier);
  const where = value.at ? ` in ${code(value.at.file.path)}` : "";
  return {
    why: `it may be supplied by ${what}${where}, which cannot be read without running it`,
    remedy: `write ${what} as plain data, or check the class by hand`,
  };
}
