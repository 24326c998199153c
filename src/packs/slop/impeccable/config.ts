import * as z from "zod";
import { unique } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { decode } from "../../../tree/text.ts";
import type { Setup } from "../../pack.ts";
import { readJson } from "./data.ts";

export interface IgnoredValue {
  readonly rule: string;
  /** `*` stands for every value, and then needs files. */
  readonly value: string;
  readonly files: readonly string[];
}

/** One of impeccable's config files. It speaks of the files under its project's folder. */
export interface Ignores {
  readonly folder: string;
  readonly rules: readonly string[];
  readonly files: readonly string[];
  readonly values: readonly IgnoredValue[];
  readonly designSystem: boolean | undefined;
}

export interface ImpeccablePolicy {
  /** A folder's `config.json` before its `config.local.json`. */
  readonly ignores: readonly Ignores[];
  readonly sources: readonly { readonly path: string; readonly text: string }[];
  readonly warnings: readonly string[];
}

const CONFIG = /^(?:(.*)\/)?\.impeccable\/config(?:\.local)?\.json$/;

export async function loadImpeccable(files: Setup["files"]): Promise<ImpeccablePolicy> {
  const nested = [...files.tree.entries.keys()].flatMap((path) => CONFIG.exec(path)?.[1] ?? []);
  const [ignores, sources, warnings]: [Ignores[], { path: string; text: string }[], string[]] = [[], [], []];
  for (const folder of unique(["", ...nested]).sort()) {
    for (const name of ["config.json", "config.local.json"]) {
      const path = `${folder && `${folder}/`}.impeccable/${name}`;
      const bytes = await files.read(path);
      const text = bytes && decode(bytes).replaceAll("\r\n", "\n");
      if (!text?.trim()) continue;
      sources.push({ path, text });
      try {
        ignores.push(...parseIgnores(text, path).map((found) => ({ ...found, folder })));
      } catch (error) {
        if (!(error instanceof RunError)) throw error;
        // impeccable passes over such a file too, and taste is no reason to fail a run.
        warnings.push(`${error.message}; it was passed over`);
      }
    }
  }
  return { ignores, sources, warnings };
}

/** The keys stand under `detector`, and in an older file under `hook`. */
function parseIgnores(text: string, path: string): Omit<Ignores, "folder">[] {
  const glob = z.string().max(1000);
  const globs = z.union([z.array(glob), glob.transform((one) => [one])]).default([]);
  const id = z.string().trim().toLowerCase();
  const value = z
    .object({ rule: id, value: z.string(), files: globs, file: globs })
    .transform(({ file, files, ...rest }) => ({ ...rest, files: [...files, ...file] }));
  const section = z.object({
    ignoreRules: z.array(id).default([]),
    ignoreFiles: globs,
    ignoreValues: z.array(value).default([]),
    designSystem: z.object({ enabled: z.boolean().optional() }).optional(),
  });
  const schema = z.object({ hook: section.optional(), detector: section.optional() });
  const { hook, detector } = readJson(text, path, "an impeccable config", schema);
  return [hook, detector].flatMap((keys) =>
    keys
      ? [
          {
            rules: keys.ignoreRules,
            files: keys.ignoreFiles,
            values: keys.ignoreValues,
            designSystem: keys.designSystem?.enabled,
          },
        ]
      : [],
  );
}
