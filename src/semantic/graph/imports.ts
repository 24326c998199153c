import { OWN_MODULE } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Request, Resolution } from "../../workspace/resolver/resolver.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { ABSENT, found, type Lookup, type Unread, unknown } from "../lookup.ts";
import { installStepFor } from "./installs.ts";

const LIST_THEM = `list the names that it sets under ${code("tokens.external")}`;

/**
 * The file that an import means. `absent` is a broken import, and `unknown` one that leaves what the run can read.
 * An installed script is read on demand, so it may not be among the analysis's files.
 */
export function importedBy(analysis: Analysis, from: SourceFile, request: Request): Lookup<SourceFile> {
  if (request.specifier === OWN_MODULE) return found(from);
  const resolution = analysis.resolver.resolve(from.path, request);
  if (resolution.state === "missing") return ABSENT;
  const file = resolution.state === "found" ? fileAt(analysis, resolution.path ?? "") : undefined;
  return file ? found(file) : unknown(unreadOf(analysis, from, request.specifier, resolution));
}

function fileAt({ byPath, resolver, installed }: Analysis, path: string): SourceFile | undefined {
  return byPath.get(path) ?? (resolver.files.isTracked(path) ? undefined : installed.fileAt(path));
}

/** Why an import that is not broken gives no file. */
export function unreadOf(analysis: Analysis, from: SourceFile, specifier: string, resolution: Resolution): Unread {
  const because = (clause: string): string => `it may be supplied by ${code(specifier)}, which ${clause}`;
  switch (resolution.state) {
    case "uninstalled": {
      const { command, folder } = installStepFor(analysis, from);
      const remedy = `run ${code(command)}${folder && ` in ${code(folder)}`} before the check`;
      return { why: because("is imported but not installed"), remedy, isUninstalled: true };
    }
    case "unbuilt": {
      if (analysis.resolver.files.submoduleOf(resolution.path ?? ""))
        return {
          why: because("is in a submodule that was not fetched"),
          remedy: `check out with ${code("submodules: true")}`,
        };
      const built = code(resolution.package?.name ?? resolution.path ?? specifier);
      return { why: because("is built and not committed"), remedy: `build ${built} before the check, or ${LIST_THEM}` };
    }
    case "remote":
      return { why: because("is on another server"), remedy: LIST_THEM };
    case "found":
      return { why: because("was not read"), remedy: LIST_THEM };
    default:
      return { why: because("only a bundler or a server can find"), remedy: LIST_THEM };
  }
}
