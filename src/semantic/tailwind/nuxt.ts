import { code } from "../../model/message.ts";
import { nameOf } from "../../tree/paths.ts";
import type { Unread } from "../lookup.ts";
import type { Source } from "./discovery.ts";

const CONFIG = /^nuxt\.config\.[cm]?[jt]s$/;
/** Nuxt UI, a layer, a config in the module's options, and a hook. */
const ADDS_TO_THEME =
  /["']@nuxt\/ui(-pro)?["']|\bextends\s*:|\btailwindcss\s*:\s*\{[^}]*\bconfig\s*:|tailwindcss:config/;

/** Nuxt merges more into the config of version 3 as it builds, and no import leads to that. */
export function addedByNuxt({ kind, version, home }: Source): Unread[] {
  const configs = kind === "build" && version === 3 ? home.files.filter(({ path }) => CONFIG.test(nameOf(path))) : [];
  return configs
    .filter(({ text }) => ADDS_TO_THEME.test(text))
    .map(({ path }) => ({
      why: `it may be supplied by what ${code(path)} adds to Tailwind's config`,
      remedy: "check the class by hand",
    }));
}
