import { append } from "../../model/collections.ts";
import type { Import } from "../../model/facts.ts";
import { isForEffect, loadedPathOf } from "../../workspace/resolver/loading.ts";
import type { Resolution } from "../../workspace/resolver/resolver.ts";
import { isStylesheetPath } from "../../workspace/resolver/spellings.ts";
import { bringsNoStyles } from "../../workspace/resolver/styleless.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Unread } from "../lookup.ts";
import { baseSheetsByImporter } from "../tailwind/base-sheet.ts";
import { unreadOf } from "./imports.ts";
import { isBuildConfig, type NamedFile, namedFilesIn } from "./named-files.ts";

/** One file's loading of another. */
export interface Edge {
  readonly target: SourceFile;
  readonly conditions: readonly string[];
  /** `assumed`: the file only names it. `optional`: it is one of several to choose among. */
  readonly when: "always" | "assumed" | "optional";
}

/** An import that could not be followed. */
export interface UnreadImport extends Unread {
  readonly from: SourceFile;
  readonly specifier: string;
  /** A `script` is imported for its effect, which may or may not be to load a stylesheet. */
  readonly kind: "style" | "script";
}

export interface Module {
  readonly edges: readonly Edge[];
  readonly unread: readonly UnreadImport[];
  /** The packages and URLs outside the workspace that it imports. */
  readonly libraries: readonly string[];
  /** The folders of the workspace packages that it imports by name. */
  readonly workspaces: readonly string[];
  /** It loads something that a build or a server makes, and so perhaps any sheet of its package. */
  readonly isOpen: boolean;
}

const LEAF: Module = { edges: [], unread: [], libraries: [], workspaces: [], isOpen: false };
/** Pictures, fonts and data, which load nothing in turn. */
const ASSET = /\.(svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|mp[34]|wasm|json|md|txt|ya?ml)(\?|$)|\/\$types$/i;

export const moduleOf = query((analysis, file: SourceFile): Module => {
  const named = namedFilesIn(analysis, file);
  const base = baseSheetsByImporter(analysis).get(file);
  if (file.facts.imports.length + named.length === 0 && !base) return LEAF;
  const edges: Edge[] = base ? [{ target: base, conditions: [], when: "always" }] : [];
  const unread: UnreadImport[] = [];
  const [libraries, workspaces] = [new Set<string>(), new Set<string>()];
  let isOpen = false;
  const links = linkAttributesIn(file);
  for (const each of file.facts.imports) {
    const { specifier } = each;
    const resolution = analysis.resolver.resolve(file.path, each);
    const { state, package: request } = resolution;
    if (request?.home !== undefined) workspaces.add(request.home);
    else if (request || state === "remote") libraries.add(request?.name ?? specifier);
    const target = analysis.byPath.get(loadedPathOf(analysis.resolver, file, each) ?? "");
    if (target) edges.push(edgeTo(target, each, links.get(each.start)));
    else if (
      isUnread(each, resolution, file, links.has(each.start)) ||
      (isInSubmodule(analysis, resolution) && !ASSET.test(specifier))
    ) {
      const kind = each.kind === "style" ? "style" : "script";
      unread.push({ ...unreadOf(analysis, file, specifier, resolution), from: file, specifier, kind });
    }
    isOpen ||= target ? isBundle(target) : hidesOwnFiles(specifier, resolution);
  }
  const imported = new Set(edges.map(({ target }) => target));
  edges.push(...named.filter(({ target }) => !imported.has(target)).map(namedEdge));
  return { edges, unread, libraries: [...libraries], workspaces: [...workspaces], isOpen };
});

/** For each file, the files of the product that load it. */
export const importersIn = query((analysis): ReadonlyMap<SourceFile, readonly SourceFile[]> => {
  const importers = new Map<SourceFile, SourceFile[]>();
  for (const file of analysis.files.filter(({ role }) => role !== "test")) {
    for (const { target } of moduleOf(analysis, file).edges) append(importers, target, file);
  }
  return importers;
});

type Attributes = Readonly<Record<string, string>>;

function linkAttributesIn({ facts }: SourceFile): Map<number, Attributes> {
  const links = facts.elements.filter(({ tag }) => tag === "link");
  return new Map(links.map(({ start, attributes }) => [start, attributes]));
}

function edgeTo(target: SourceFile, { specifier, conditions = [] }: Import, link: Attributes | undefined): Edge {
  const { media = "", rel = "", disabled, onload } = link ?? {};
  // `media="print" onload="this.media='all'"` only defers the sheet.
  const isQuery = conditions.length === 0 && onload === undefined && /^(?!all$)[ -~]+$/.test(media);
  return {
    target,
    conditions: isQuery ? [`@media ${media.replace(/\s*:\s*/g, ":")}`] : conditions,
    // A script that takes a sheet as text decides for itself when to apply it.
    when: disabled !== undefined || specifier.endsWith("?raw") || /\balternate\b/i.test(rel) ? "optional" : "always",
  };
}

function namedEdge({ target, when }: NamedFile): Edge {
  return { target, conditions: [], when };
}

function isUnread(
  each: Import,
  { state, package: request, path }: Resolution,
  from: SourceFile,
  isLink: boolean,
): boolean {
  // Tailwind and its plugins are compiled, and not read.
  const isTailwind = request?.name === "tailwindcss" || each.rule === "plugin" || each.rule === "config";
  if (!isForEffect(each) || isTailwind || bringsNoStyles(each.specifier)) return false;
  // What a build's config imports runs in the build, and a module whose types are added to is imported for those.
  const isForTypes = ['"', "'"].some((quote) => from.text.includes(`declare module ${quote}${each.specifier}${quote}`));
  if (each.kind !== "style" && (isBuildConfig(from) || isForTypes)) return false;
  if (state === "found") return isStylesheetPath(path ?? "");
  // A page links what a build makes of the package's own sheets, and those are then assumed.
  if (state === "unbuilt") return !isLink && each.kind === "style";
  return (state === "uninstalled" || state === "remote") && from.role !== "external";
}

/** A submodule is the project's own code, so any script in it may set a name. */
function isInSubmodule({ resolver }: Analysis, { state, path }: Resolution): boolean {
  return state === "unbuilt" && path !== undefined && resolver.files.submoduleOf(path) !== undefined;
}

/** What a build made of the package's files says nothing of which they were. */
function isBundle({ role, path, format }: SourceFile): boolean {
  return role === "generated" && !/[.-]min\.\w+$/.test(path) && format.reader !== "tokens";
}

function hidesOwnFiles(specifier: string, { state, package: request }: Resolution): boolean {
  if (ASSET.test(specifier)) return false;
  if (state === "missing") return request?.home !== undefined;
  // A module that a bundler's plugin makes up, such as `$app/state` or `virtual:pwa`, is none of the project's.
  return state === "unbuilt" || (state === "unmapped" && !/^(\$(app|env)\/|[a-z]+:)/.test(specifier));
}
