import { runInNewContext } from "node:vm";
import { memoize } from "../../../model/collections.ts";
import { RunError } from "../../../model/errors.ts";
import { code } from "../../../model/message.ts";
import { folderOf, foldersUp, nameOf } from "../../../tree/paths.ts";
import { anyOf } from "../../../workspace/globs.ts";
import { fnmatcher, languageOf } from "./paths.ts";
import { perRecords, type Records, type Script } from "./records.ts";
import { packageAt, type Resolution, resolveImport } from "./resolve.ts";
import type { ModuleImport, ModuleRule } from "./types.ts";

export interface Modules {
  /** The project says what its modules are. Otherwise they are inferred from its folders. */
  readonly declared: boolean;
  /** The module of a file, by its folder. */
  readonly of: (path: string) => string | undefined;
}

/** Folders that hold modules and are none. */
const HOLDERS = /^(modules|features|domains|contexts|packages)$/;
const REGEX_BUDGET_MS = 2000;

export const modulesOf = perRecords((records): Modules => {
  const { settings, layout } = records;
  if (settings.modules.length > 0) {
    const isModule = anyOf(settings.modules.map((glob) => glob.replace(/^\.?\/|\/$/g, "")));
    const ofFolder = memoize((folder: string) => foldersUp(folder).find((at) => at !== "" && isModule(at)));
    return { declared: true, of: (path) => ofFolder(folderOf(path)) };
  }
  if (layout && layout.modules.length > 0) {
    const rules = layout.modules.map((rule) => ({ matches: fnmatcher([rule.match]), of: derivation(rule, records) }));
    return { declared: true, of: memoize((path: string) => rules.find(({ matches }) => matches(path))?.of(path)) };
  }
  const ofFolder = memoize((folder: string) => inferred(folder, packageAt(records, `${folder}/.`)?.folder ?? ""));
  return { declared: false, of: (path) => ofFolder(folderOf(path)) };
});

/** A folder of a package's source, or the package. What lies loose in the top one only wires the others together. */
function inferred(folder: string, home: string): string | undefined {
  const steps = folder.slice(home.length).split("/").filter(Boolean);
  const first = /^(src|lib|app|source|internal|pkg)$/.test(steps[0] ?? "") ? 1 : 0;
  const depth = first + (HOLDERS.test(steps[first] ?? "") && steps.length > first + 1 ? 2 : 1);
  if (steps.length < depth) return home || undefined;
  return [home, ...steps.slice(0, depth)].filter(Boolean).join("/");
}

function derivation(
  { from }: ModuleRule,
  { entries, paths: { layout: layoutPath } }: Records,
): (path: string) => string | undefined {
  const argument = from.slice(from.indexOf(":") + 1);
  if (from === "dir") return folderOf;
  if (from.startsWith("first-segment-after:")) {
    return (path) => {
      const end = path.indexOf("/", path.indexOf(argument) + argument.length);
      return path.includes(argument) && end !== -1 ? path.slice(0, end) : folderOf(path);
    };
  }
  if (!from.startsWith("regex:"))
    return (path) => /^((?:.*?\/)?src)\/(?:main|test)\//.exec(path)?.[1] ?? folderOf(path);
  const paths = [...entries.keys()].filter(languageOf);
  const groups = firstGroups(argument, paths, layoutPath);
  const byPath = new Map(paths.map((path, index) => [path, groups[index]]));
  return (path) => byPath.get(path) ?? folderOf(path);
}

/** The pattern is the repository's, so it is matched under a clock. */
function firstGroups(source: string, paths: readonly string[], layout: string): (string | undefined)[] {
  try {
    const scope = { pattern: new RegExp(source), paths };
    return runInNewContext("paths.map((path) => pattern.exec(path)?.[1])", scope, { timeout: REGEX_BUDGET_MS });
  } catch (cause) {
    throw new RunError(`${code(layout)}: the module pattern ${code(source)} takes too long to match`, { cause });
  }
}

export interface Edge extends ModuleImport {
  readonly target: Extract<Resolution, { kind: "file" }>;
}

/** The imports of a script that lead to the repository's own files. */
export function edgesOf(records: Records, { file, imports }: Script): Edge[] {
  return (imports().value ?? []).flatMap((each) => {
    const target = resolveImport(records, each.specifier, file.path);
    return target.kind === "file" ? [{ ...each, target }] : [];
  });
}

/** The modules that have source files at head and had none at base, each with its first file. */
export const newModulesOf = perRecords((records): ReadonlyMap<string, string> => {
  const { change } = records;
  const added = change?.sources.filter(({ file, from }) => from === undefined && file.role === "judged") ?? [];
  if (!change || added.length === 0) return new Map();
  const { of } = modulesOf(records);
  const kept = [...change.base.entries.keys()].filter(languageOf).map((path) => change.renames.get(path) ?? path);
  const old = new Set(kept.map(of));
  return new Map(
    added.toReversed().flatMap(({ file: { path } }) => {
      const module = of(path);
      const isTooling = /^(\.|scripts?$|tools?$|docs?$|config$)/.test(nameOf(module ?? ""));
      return module && !old.has(module) && !isTooling ? [[module, path] as const] : [];
    }),
  );
});
