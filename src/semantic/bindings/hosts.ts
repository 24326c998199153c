import { memoizeWeakly } from "../../model/collections.ts";
import type { Analysis } from "../analysis.ts";
import { GENERIC_WORD } from "./old-libraries.ts";

/** Applications whose plugins read their custom properties, which share no prefix: by a package, or by a file. */
const HOSTS: readonly (readonly [name: string, packages: RegExp | undefined, marker: RegExp | undefined])[] = [
  ["Obsidian", /^obsidian$/, undefined],
  ["Nextcloud", /^@nextcloud\/(vue|router|l10n)$/, undefined],
  ["Home Assistant", /^custom-card-helpers$/, undefined],
  ["Discourse", /^@discourse\//, /^common\/common\.scss$/],
  ["JupyterLab", /^@jupyterlab\/application$/, undefined],
  ["Figma", /^@figma\/plugin-typings$/, undefined],
  ["Firefox", undefined, /(^|\/)userChrome\.css$/],
];

const markedHostOf = memoizeWeakly(
  ({ files }: Analysis) => HOSTS.find(([, , marker]) => marker && files.some(({ path }) => marker.test(path)))?.[0],
);

export function hostOf(analysis: Analysis, packages: readonly string[]): string | undefined {
  return HOSTS.find(([, pattern]) => packages.some((name) => pattern?.test(name)))?.[0] ?? markedHostOf(analysis);
}

/** `--ec-*` goes with `@event-calendar/core`. */
export function packageWithInitials(prefix: string, packages: readonly string[]): string | undefined {
  if (prefix.length < 2 || GENERIC_WORD.test(prefix)) return undefined;
  const initialsOf = (name: string): string => name.replace(/([a-z\d])[a-z\d]*-?|@/g, "$1");
  return packages.find((name) => name.split("/").some((part) => initialsOf(part) === prefix));
}
