import { groupBy, memoize, memoizeWeakly, unique } from "../../model/collections.ts";
import { emptyFacts, type Mentions } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import { scanMentions } from "../../syntax/mentions.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import { nearestName, type Suggestion } from "../../syntax/values/spelling.ts";
import { anyOf } from "../../workspace/globs.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import { moduleOf } from "../graph/module-graph.ts";
import { perCompany, perRoot, type Root } from "../graph/packages.ts";
import { documentTokens, isDescribed } from "../tokens/tokens.ts";
import { hostOf, packageWithInitials } from "./hosts.ts";
import { isTemplate, mayBuild } from "./names.ts";
import { GENERIC_WORD, librarySupplying, platformsAmong, SUPPLIES_NO_TOKENS, TAILWIND_THEME } from "./old-libraries.ts";

export type Lookup =
  | { readonly state: "found" }
  | { readonly state: "unknown"; readonly why: string }
  /** `slip` is a name one edit away. `nearest` looks further, which costs far more. */
  | { readonly state: "absent"; readonly slip: Suggestion | undefined; nearest(): Suggestion | undefined };

/** The custom property names of one file. Some are templates, with holes. */
interface Names {
  readonly set: ReadonlySet<string>;
  readonly read: ReadonlySet<string>;
  /** Set in text that could not be read, and so perhaps not set at all. */
  readonly doubted: ReadonlySet<string>;
}

const FOUND: Lookup = { state: "found" };
/** This many names under a prefix that the project never defines are some host's, and not slips. */
const NAMESPACE_SIZE = 3;
const HOST_THEME_SIZE = 5;
const SOUNDS_LIKE_TOKENS = /token|theme|primitive|design|colou?r|palette|props|variable|vars|brand/i;

const NOTHING: Names = { set: new Set(), read: new Set(), doubted: new Set() };

export const namesIn: (file: SourceFile) => Names = memoizeWeakly(({ facts, text }: SourceFile): Names => {
  const { blocks, mentions, problems } = facts;
  if (blocks.length + mentions.set.length + mentions.read.length + problems.length === 0) return NOTHING;
  const [set, read] = [new Set(mentions.set), new Set(mentions.read)];
  const seen = new Set<string>();
  for (const { declarations } of blocks) {
    for (const { property, value } of declarations) {
      if (isCustom(property)) set.add(property);
      // `#{$prefix}color: …`; a bare `${property}: …` is far more often an ordinary property.
      else if (property[0] === HOLE && /\w{3}/.test(property)) set.add(`--${property}`);
      if (property[0] === "$") for (const name of looseNamesIn(value).set) set.add(name);
      if (seen.has(value)) continue;
      for (const { name } of referencesOf(value)) read.add(name);
      if (property === "content") continue;
      for (const name of looseNamesIn(value).read) read.add(name);
      seen.add(value);
    }
  }
  if (problems.length === 0) return { set, read, doubted: NOTHING.doubted };
  const unread = emptyFacts();
  scanMentions(text, unread);
  return { set, read: new Set([...read, ...unread.mentions.read]), doubted: new Set(unread.mentions.set) };
});

const NO_NAMES: Mentions = { set: [], read: [] };

/** A name handed to a function or held in a Sass variable: `theme(--x)`, `$name: "--x"`. */
function looseNamesIn(value: string): Mentions {
  if (!value.includes("--") || !value.replace(/var\(--[\w-]+(?=[,)])/g, "").includes("--")) return NO_NAMES;
  const loose = emptyFacts();
  scanMentions(value.replace(/url\([^)]*\)?/gi, ""), loose);
  return loose.mentions;
}

/** Which custom properties exist for the files of one root, and which are used. */
export class Variables {
  readonly #root: Root;
  readonly #analysis: Analysis;
  readonly #member: SourceFile;
  readonly #defined: ReadonlySet<string>;
  readonly #spellable: readonly string[];
  readonly #composites: readonly string[];
  readonly #read: ReadonlySet<string>;
  readonly #packages: readonly string[];
  readonly #importsTailwind: boolean;
  readonly #unreadImports: readonly string[];
  readonly #templates: Templates;
  /** The stylesheets read DESIGN.md's tokens without defining them, so a build must. More often they are copied by hand. */
  readonly isDesignMdBuilt: boolean;
  readonly isExternal: (name: string) => boolean;

  constructor(root: Root, analysis: Analysis, member: SourceFile) {
    this.#root = root;
    this.#analysis = analysis;
    this.#member = member;
    const shared = sharedBy(analysis, member);
    const set = new Set<string>();
    for (const file of root.visible) for (const name of namesIn(file).set) set.add(name);
    const documented = documentTokens(analysis, member);
    const described = documented.filter(isDescribed).map(({ variable }) => variable);
    const copied = described.filter((name) => set.has(name)).length;
    const awaited = described.filter((name) => !set.has(name) && shared.read.has(name)).length;
    this.isDesignMdBuilt = awaited > 0 && awaited >= copied;
    const tokens = documented.filter((token) => !isDescribed(token) || copied <= awaited);
    for (const { variable } of tokens) set.add(variable);
    this.#defined = set;
    this.#spellable = [...this.#defined].filter((name) => !isTemplate(name));
    this.#composites = tokens.filter(({ value }) => value === undefined).map(({ variable }) => `${variable}-`);
    this.#read = shared.read;
    this.#unreadImports = shared.unreadImports;
    this.#packages = shared.packages;
    this.#importsTailwind = shared.importsTailwind;
    this.#templates = shared.templates;
    const { external } = analysis.tokenSettings;
    this.isExternal = external.length > 0 ? anyOf(external) : () => false;
  }

  /** The major version of Tailwind in use, as far as it matters: 4 is the one that a stylesheet imports. */
  get tailwind(): 3 | 4 | undefined {
    if (this.#importsTailwind) return 4;
    return this.#packages.some((name) => name.includes("tailwindcss")) ? 3 : undefined;
  }

  defines(name: string): boolean {
    return this.#defined.has(name);
  }

  readonly lookup: (name: string) => Lookup = memoize((name: string): Lookup => {
    if (this.#defined.has(name) || this.isExternal(name)) return FOUND;
    // A build writes a composite token as one property for each of its parts.
    if (this.#composites.some((prefix) => name.startsWith(prefix))) return FOUND;
    if (TAILWIND_THEME.test(name) && this.tailwind) return FOUND;
    // Only a clear slip bears on the state, and the search for those is far cheaper than the full one.
    const suggestion = nearestName(name, this.#spellable, 1);
    const isSlip =
      suggestion?.clear &&
      !this.#isHostsPrefix(namespaceOf(name)) &&
      (namespaceOf(suggestion.name) === namespaceOf(name) || !this.#themesHost(namespaceOf(name)));
    const why = this.#evidenceFor(name) ?? (isSlip ? undefined : this.#guessFor(name));
    return why === undefined
      ? { state: "absent", slip: suggestion, nearest: () => suggestion ?? this.#nearest(name) }
      : { state: "unknown", why };
  });

  readonly #nearest = memoize((name: string) => nearestName(name, this.#spellable));

  /** Something that the run saw may define this very name. */
  #evidenceFor(name: string): string | undefined {
    const { visible, company } = this.#root;
    const unread = settersIn(visible).doubted.get(name);
    if (unread) return `it may be defined in ${code(unread.path)}, which could not be read to the end`;
    // No visible file sets it, or it would have been found.
    const host = settersIn(company.files).set.get(name);
    if (host) return `it is defined only by another package, in ${code(host.path)}`;
    const library = librarySupplying(name, this.#packages);
    if (library) return `it may be supplied by ${library === "its host" ? library : code(library)}`;
    const builder = this.#templates("set").find(({ template }) =>
      mayBuild(template, name, this.#analysis, this.#member),
    );
    return builder && `it may be one of the names that ${code(builder.file.path)} builds`;
  }

  /** Something that the run could not see may define it. That is no excuse for a name that the change deleted. */
  #guessFor(name: string): string | undefined {
    const before = this.#previous();
    const imports = this.#unreadImports.filter((specifier) => !SUPPLIES_NO_TOKENS.test(specifier));
    if (before?.definedDespite(name, imports)) return undefined;
    const prefix = namespaceOf(name);
    const own = (prefix && namespacesOf(this.#defined).get(prefix)?.length) || 0;
    const supplier = imports.find((specifier) => own < NAMESPACE_SIZE || SOUNDS_LIKE_TOKENS.test(specifier));
    if (supplier) return `it may be supplied by ${code(supplier)}, which is imported but not installed`;
    const used = namespacesOf(this.#read).get(prefix)?.length ?? 0;
    const isForeign = own === 0 && used >= NAMESPACE_SIZE && prefix !== "" && !GENERIC_WORD.test(prefix);
    const family = code(`--${prefix}-*`);
    if (isForeign) return `nothing here defines any ${family}, so a host page or library may supply it`;
    const host = this.#hostFor(prefix);
    if (host) return `it may be supplied by ${code(host)}`;
    return this.#themesHost(prefix)
      ? `the project sets ${family} only for a dependency, which may supply it`
      : undefined;
  }

  /** In a plugin, a prefix with several undefined names is the host's, and one of them may well resemble the plugin's own. */
  readonly #isHostsPrefix = memoize((prefix: string): boolean => {
    const undefinedNames =
      namespacesOf(this.#read)
        .get(prefix)
        ?.filter((name) => !this.#defined.has(name)) ?? [];
    return undefinedNames.length >= NAMESPACE_SIZE && hostOf(this.#analysis, this.#packages) !== undefined;
  });

  /** An application that the project is a plugin of, or a package whose initials the project uses for nothing of its own. */
  readonly #hostFor = memoize((prefix: string): string | undefined => {
    const isOwn = namespacesOf(this.#defined)
      .get(prefix)
      ?.some((name) => this.#read.has(name));
    return hostOf(this.#analysis, this.#packages) ?? (isOwn ? undefined : packageWithInitials(prefix, this.#packages));
  });

  /** A project that uses its other names, and sets many under one prefix without reading any, is theming a dependency. */
  readonly #themesHost = memoize((prefix: string): boolean => {
    const own = namespacesOf(this.#defined).get(prefix) ?? [];
    if (own.length < HOST_THEME_SIZE || prefix === "" || GENERIC_WORD.test(prefix) || this.#packages.length === 0)
      return false;
    const isRead = (each: string): boolean => this.#read.has(each);
    return !own.some(isRead) && [...this.#defined].filter(isRead).length >= HOST_THEME_SIZE;
  });

  /** The project defined the name itself although it imported all of these. */
  definedDespite(name: string, imports: readonly string[]): boolean {
    return this.#defined.has(name) && imports.every((specifier) => this.#unreadImports.includes(specifier));
  }

  #previous(): Variables | undefined {
    const { previous } = this.#analysis;
    const member = this.#root.visible.map(({ path }) => previous?.byPath.get(path)).find((file) => file !== undefined);
    return previous && member && variablesOf(previous, member);
  }

  /** Something reads the name, or may: a style, a script, a template that builds names, or a library. */
  isUsed(name: string): boolean {
    if (this.#read.has(name) || this.isExternal(name) || this.#goesWithLibrary(name)) return true;
    return this.#templates("read").some(({ template }) => mayBuild(template, name, this.#analysis, this.#member));
  }

  /** The project sets it for a library, and never reads it. */
  isOnlyForLibrary(name: string): boolean {
    if (this.#read.has(name)) return false;
    return this.#goesWithLibrary(name) && !namespacesOf(this.#read).has(namespaceOf(name));
  }

  readonly #goesWithLibrary = memoize(
    (name: string): boolean =>
      librarySupplying(name, this.#packages) !== undefined || this.#themesHost(namespaceOf(name)),
  );

  get readNames(): ReadonlySet<string> {
    return this.#read;
  }
}

type Templates = (use: "set" | "read") => readonly { template: string; file: SourceFile }[];

/** What is the same for every root of a company. */
const sharedBy = perCompany(({ files, dependencies }, analysis) => {
  const read = new Set<string>();
  for (const file of files) for (const name of namesIn(file).read) read.add(name);
  const unreadImports = unique(
    files
      .flatMap((file) => (file.role === "test" ? [] : moduleOf(analysis, file).unread))
      .map(({ specifier }) => specifier),
  );
  const imported = files.flatMap(outsideImportsOf);
  const packages = unique([
    ...dependencies,
    ...platformsOf(analysis),
    ...unreadImports,
    ...imported.map(({ specifier }) => specifier),
  ]);
  const importsTailwind = imported.some(
    ({ specifier, kind }) => kind === "style" && /^tailwindcss(\/theme.*)?$/.test(specifier),
  );
  const templates: Templates = memoize((use: "set" | "read") =>
    files
      .filter(({ role }) => role !== "test" && role !== "vendored" && role !== "generated")
      .flatMap((file) => [...namesIn(file)[use]].filter(isTemplate).map((template) => ({ template, file }))),
  );
  return { read, unreadImports, packages, importsTailwind, templates };
});

const outsideImportsOf = memoizeWeakly(({ facts }: SourceFile) =>
  facts.imports.filter(({ specifier }) => /^(tailwindcss|https?:)/.test(specifier)),
);

const namespacesOf = memoizeWeakly((names: ReadonlySet<string>) => groupBy(names, namespaceOf));

/** For each name, the first of these files that sets it, and the first in which it is doubted. */
const settersIn = memoizeWeakly((files: readonly SourceFile[]) => {
  const firsts = { set: new Map<string, SourceFile>(), doubted: new Map<string, SourceFile>() };
  for (const file of files.toReversed()) {
    for (const use of ["set", "doubted"] as const) for (const name of namesIn(file)[use]) firsts[use].set(name, file);
  }
  return firsts;
});

const platformsOf = memoizeWeakly(({ files }: Analysis): string[] => platformsAmong(files.map(({ path }) => path)));

function namespaceOf(name: string): string {
  return /^--([a-zA-Z\d]+)-/.exec(name)?.[1] ?? "";
}

export const variablesOf: (analysis: Analysis, file: SourceFile) => Variables = perRoot(
  (root, analysis, member) => new Variables(root, analysis, member),
);
